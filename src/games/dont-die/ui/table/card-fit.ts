// A card's type is as large as its Assets allow. Nothing is measured: this file estimates how tall the list is at
// several widths, and CSS picks whichever gives the largest type. All lengths are in em, and follow cast.css.

import { widthOf } from '../../../../ui';

const LETTER = 0.56;
/** Widths are averages, and a word that is wider than its estimate would break. */
const WORD_MARGIN = 1.12;
const LINE = 1.1;
/** A die with the gap after it, which is also the least height of a row with the gap under it. */
const DIE = { width: 1.75, height: 1.55 };
const ROW_GAP = 0.15;
const COLUMN_GAP = 0.6;
/** What the kind and the padding add to a ruled line. */
const RULED = 1.4;
/** The first is the narrowest that a list gets, so that most cards share one size. */
const WIDTHS = [10, 11, 12, 13.5, 15, 17, 19, 21, 24, 28] as const;

/** A word, or a few letters of a script that wraps anywhere, such as Japanese. */
const UNBROKEN = /[\u2e80-\u9fff]{1,3}|[^ \u2e80-\u9fff]+/g;

/** The stencil is narrow, but has only Latin letters. */
const SIGN_LETTER = { stencil: 0.48, other: 0.7 };

/** The width of a character's name at the head of a card. */
export function nameWidth(name: string): number {
  return widthOf(name) * (/^[ -ſ’]*$/.test(name) ? SIGN_LETTER.stencil : SIGN_LETTER.other);
}

export interface Entry {
  words: string;
  /** The width of what follows the words, such as Charges. It wraps like a word. */
  trail: number;
}

/** How many lines these pieces take, when each goes on the current line if there is room. */
function linesOf(pieces: number[], gap: number, width: number): number {
  let lines = 0;
  let used = width;
  for (const piece of pieces) {
    const fits = used + gap + piece <= width;
    used = fits ? used + gap + piece : piece;
    if (!fits) lines++;
  }
  return lines;
}

const sum = (numbers: number[]): number => numbers.reduce((total, next) => total + next, 0);

/** A CSS length: the largest font size at which the entries fit in `--list-width` by `--list-height`. */
export function fittingSize(entries: Entry[], ruled: boolean): string {
  const space = LETTER * widthOf(' ');
  const rows = entries.map(({ words, trail }) => {
    const pieces = [...(words.match(UNBROKEN) ?? []).map((word) => LETTER * widthOf(word)), ...(trail ? [trail] : [])];
    return { pieces, whole: DIE.width + sum(pieces) + space * (pieces.length - 1) };
  });
  const heightAt = (width: number): number => {
    const heights = rows.map(({ pieces }) => LINE * linesOf(pieces, space, width - DIE.width));
    if (ruled) return Math.max(1, sum(heights) + RULED * rows.length);
    const wrapped = heights.map((height) => height + ROW_GAP - DIE.height);
    const wholes = rows.map(({ whole }) => whole);
    const count = linesOf(wholes, COLUMN_GAP, width);
    return Math.max(1, count) * DIE.height + sum(wrapped.filter((extra) => extra > 0));
  };
  const longestWord = Math.max(0, ...rows.flatMap(({ pieces }) => pieces));
  const narrowest = Math.max(WIDTHS[0], DIE.width + WORD_MARGIN * longestWord);
  const sizes = [narrowest, ...WIDTHS.filter((width) => width > narrowest)].map(
    (width) => `min(var(--list-width) / ${width.toFixed(1)}, var(--list-height) / ${heightAt(width).toFixed(1)})`,
  );
  return `max(${sizes.join(', ')})`;
}
