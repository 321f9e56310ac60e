export const LINE_HEIGHT = 1.2;
const MOST_LINES = 20;
/** Lines that wrap between words are not filled to their ends. */
const WRAPPED_FILL = 0.8;
/** Japanese has no spaces, and wraps at its kana and punctuation. */
const BREAKS = /[\s\u3001-\u30ff-]/;

export interface Room {
  width: number;
  height: number;
  largest: number;
  /** Set in the sign font, whose Latin capitals are narrow. */
  narrow?: boolean;
}

/** A generous guess, in ems. Paper and saved files cannot be measured as a screen can. */
export function widthOf(text: string, narrow = false): number {
  const widthOfLetter = (letter: string): number => {
    if (/[\p{M}\p{Cf}]/u.test(letter)) return 0;
    if (/[MWmw]/.test(letter)) return narrow ? 0.75 : 0.95;
    if (/[ -~]/.test(letter)) return narrow ? 0.46 : 0.58;
    return letter < '\u2000' ? 0.78 : 1.1;
  };
  return [...text].reduce((sum, letter) => sum + widthOfLetter(letter), 0);
}

/** The largest size at which all of the text fits, in the room's unit. Only a word too long to read is broken. */
export function fontSizeToFit(text: string, { width, height, largest, narrow }: Room): number {
  const whole = widthOf(text, narrow);
  const longestWord = Math.max(...text.split(BREAKS).map((word) => widthOf(word, narrow)));
  const unbroken = Math.max(width / longestWord, largest / 4);
  const sizes = Array.from({ length: MOST_LINES }, (_, at) => {
    const lines = at + 1;
    const length = lines === 1 ? width : width * lines * WRAPPED_FILL;
    return Math.min(largest, unbroken, height / lines / LINE_HEIGHT, length / whole);
  });
  return Math.floor(Math.max(...sizes) * 10) / 10;
}
