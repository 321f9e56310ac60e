import type { VNode } from 'preact';

/** Tells the styles its longest word, so that a narrow tile shrinks a name before it breaks one. */
export function TileName({ name }: { name: string }): VNode {
  const letters = Math.max(1, ...name.split(/[\s-]/).map((word) => word.length));
  return (
    <b class="gs-name" dir="auto" style={{ '--letters': letters }}>
      {name}
    </b>
  );
}
