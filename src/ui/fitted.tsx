import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';

/** The narrowest tile holds this many letters. Measuring a tile is slow, so a shorter word is spared it. */
const ALWAYS_FITS = 6;

/** Widths in average letters. Marks and the later parts of a joined emoji add none. */
const WIDTHS: [RegExp, number][] = [
  [/^[\p{Mn}\p{Cf}\p{Emoji_Modifier}]/u, 0],
  [/\p{Extended_Pictographic}/u, 2.2],
  [/[\u2e80-\ud7a3\uff00-\uff60\u{20000}-\u{3ffff}]/u, 1.7],
  [/[mwMWжшщюф]/, 1.5],
  [/[ijlrtfI.'’ ]/, 0.65],
  [/\p{Lu}|\p{sc=Cyrillic}/u, 1.2],
];

/** Capitals with accents, stacked marks and other scripts reach past a tight line, and would be clipped. */
const TALL = /[^ -~ß-ÿ’]/;

export function widthOf(text: string): number {
  const signs = text.match(/\u200d?./gu) ?? [];
  return signs.reduce((sum, sign) => sum + (WIDTHS.find(([kind]) => kind.test(sign))?.[1] ?? 1), 0);
}

/** The width of the longer line, when the text is broken between words into two lines as even as can be. */
function lineWidth(text: string): number {
  const words = text.split(/([\s-])/).map(widthOf);
  const whole = words.reduce((sum, word) => sum + word, 0);
  let before = 0;
  let best = whole;
  for (const word of words) {
    before += word;
    best = Math.min(best, Math.max(before, whole - before));
  }
  return best;
}

/** Words that shrink to the width of their tile before any one of them is broken. */
export function Fitted({ text }: { text: string }): VNode {
  const letters = useMemo(() => lineWidth(text), [text]);
  const words = <span class={TALL.test(text) ? 'tall-letters' : undefined}>{text}</span>;
  if (letters <= ALWAYS_FITS) return words;
  return (
    <span class="fitted" style={{ '--letters': letters.toFixed(1) }}>
      {words}
    </span>
  );
}

/** A huge sign. Its style sheet can divide by `--letters`, so that a longer translation is set smaller. */
export function Headline({ text, class: extra = '' }: { text: string; class?: string }): VNode {
  return (
    <h2 class={`sign ${extra}`} style={{ '--letters': widthOf(text).toFixed(1) }}>
      {text}
    </h2>
  );
}

/** A tile in a grid holds a word of this many letters. */
const LONG_WORD = 8;

/** For a tile in a grid. It takes as many lines as it needs, and shrinks only to keep a long word whole. */
export function WholeWords({ text }: { text: string }): VNode {
  const long = text.match(/\p{sc=Latin}{9,}/gu) ?? [];
  const letters = Math.max(0, ...long.map(widthOf));
  if (letters <= LONG_WORD) return <>{text}</>;
  return (
    <span class="fitted whole-words" style={{ '--letters': letters.toFixed(1) }}>
      <span>{text}</span>
    </span>
  );
}
