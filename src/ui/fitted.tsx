import type { VNode } from 'preact';

/** The narrowest tile holds this many letters. Measuring a tile is slow, so a shorter word is spared it. */
const ALWAYS_FITS = 6;

/** Words that shrink to the width of their tile before any one of them is broken. */
export function Fitted({ text }: { text: string }): VNode {
  const letters = Math.max(...text.split(/[\s-]/).map((word) => word.length));
  if (letters <= ALWAYS_FITS) return <>{text}</>;
  return (
    <span class="fitted" style={{ '--letters': letters }}>
      <span>{text}</span>
    </span>
  );
}
