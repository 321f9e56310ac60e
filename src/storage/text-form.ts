/**
 * A file as text that mail and chat cannot harm: deflated, and spelled in words of letters and digits.
 * Each word ends in a check of its content and its place, so a reader can pick the words out of any other text.
 */

import { deflateSync } from 'fflate';
import { type Refusal, refuse } from '../engine/game';
import { checkSize } from '../engine/limits';
import { msg } from '../engine/message';
import { fingerprint } from './fingerprint';
import { inflateText } from './inflate';

const MARK = 'gobag001';
/** These two lines are part of the format, and stay in English: a reader knows a cut-off text by them. */
const OPENING = 'This is from Go-Bag. Copy all of it, and choose Paste a game.';
const CLOSING = 'End of the Go-Bag text.';

/** Five bytes make a group of eight base-32 digits. A word is four groups and a check. */
const GROUP_BYTES = 5;
const GROUP = 8;
const WORD_BYTES = 4 * GROUP_BYTES;
const BODY = 4 * GROUP;
const CHECK = 4;
const WORD = BODY + CHECK;

/** How many pieces of other text may stand between the halves of a wrapped word, and between two words. */
const MOST_INSIDE_A_WORD = 16;
const MOST_BETWEEN_WORDS = 20_000;

const CUT_OFF = refuse('cut-off', msg('That text is cut off: part of it is missing. Copy the whole message again.'));
const ALTERED = refuse(
  'damaged',
  msg('That text was altered on its way: part of it is changed or missing. Send it again.'),
);

const digits = (value: number, length = GROUP): string => value.toString(32).padStart(length, '0');
const groupAt = (text: string, at: number): number => Number.parseInt(text.slice(at * GROUP, (at + 1) * GROUP), 32);
const checkOf = (body: string, place: string): string => digits(fingerprint(place + body) >>> 12, CHECK);

function spelled(bytes: Uint8Array, start: number): string {
  let body = '';
  for (let group = start; group < start + WORD_BYTES; group += GROUP_BYTES) {
    let value = 0;
    for (let at = group; at < group + GROUP_BYTES; at++) value = value * 256 + (bytes[at] ?? 0);
    body += digits(value);
  }
  return body;
}

function unspell(body: string, bytes: Uint8Array, start: number): void {
  for (let group = 0; group * GROUP < BODY; group++) {
    let value = groupAt(body, group);
    for (let at = GROUP_BYTES - 1; at >= 0; at--, value = Math.floor(value / 256)) {
      bytes[start + group * GROUP_BYTES + at] = value % 256;
    }
  }
}

/** The words for deflated bytes. The first holds the mark, both sizes and a fingerprint of the file. */
export function asWords(packed: Uint8Array, fileBytes: number, print: number): string {
  const head = MARK + digits(packed.length) + digits(fileBytes) + digits(print);
  let text = head + checkOf(head, '');
  for (let place = 0; place * WORD_BYTES < packed.length; place++) {
    const body = spelled(packed, place * WORD_BYTES);
    text += (place % 2 ? '\n' : ' ') + body + checkOf(body, `${print}/${place}`);
  }
  return text;
}

/** What "Copy as text" puts on the clipboard, for a save or a backup. */
export function asPasteableText(fileText: string): string {
  const bytes = new TextEncoder().encode(fileText);
  return `${OPENING}\n${asWords(deflateSync(bytes), bytes.length, fingerprint(fileText))}\n${CLOSING}\n`;
}

/** Returns a function that finds the next word that `fits`, whole or wrapped over lines, and gives its body. */
function wordFinder(text: string): (fits: (body: string, check: string) => boolean) => string | undefined {
  const pieces = new RegExp(`[a-z\\d]{1,${WORD}}`, 'gi');
  return (fits) => {
    const earlier: string[] = [];
    for (let passed = 0; passed < MOST_BETWEEN_WORDS; passed++) {
      const piece = pieces.exec(text)?.[0].toLowerCase();
      if (!piece) break;
      const word = [(earlier.join('') + piece).slice(-WORD), ...earlier.map((half) => half + piece)].find(
        (whole) => whole.length === WORD && fits(whole.slice(0, BODY), whole.slice(BODY)),
      );
      if (word) return word.slice(0, BODY);
      if (earlier.push(piece) > MOST_INSIDE_A_WORD) earlier.shift();
    }
    return undefined;
  };
}

/** The file that `asPasteableText` wrote somewhere in this text, or undefined if there is no sign of one. */
export function fromPastedText(pasted: string): string | Refusal | undefined {
  const text = pasted.replace(/\p{Cf}/gu, '');
  const nextWord = wordFinder(text);
  const [opened, closed] = [text.includes(OPENING), text.includes(CLOSING)];
  const incomplete = opened && closed ? ALTERED : CUT_OFF;
  const head = nextWord((body, check) => body.startsWith(MARK) && check === checkOf(body, ''));
  if (!head) return opened || closed || /\b[a-v\d]{36} [a-v\d]{36}\b/.test(text) ? incomplete : undefined;

  const [packedBytes, fileBytes, print] = [groupAt(head, 1), groupAt(head, 2), groupAt(head, 3)];
  const tooLarge = checkSize(fileBytes);
  if (tooLarge) return tooLarge;
  if (!(packedBytes <= text.length)) return incomplete;
  const packed = new Uint8Array(packedBytes + WORD_BYTES);
  for (let place = 0; place * WORD_BYTES < packedBytes; place++) {
    const body = nextWord((found, check) => check === checkOf(found, `${print}/${place}`));
    if (!body) return incomplete;
    unspell(body, packed, place * WORD_BYTES);
  }
  const file = inflateText(packed.subarray(0, packedBytes), fileBytes);
  return typeof file === 'object' && fingerprint(file.text) === print ? file.text : ALTERED;
}
