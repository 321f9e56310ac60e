import type { Message } from '../../engine/message';
import { msg } from '../../engine/message';
import { tidy } from '../../engine/names';
import { ADDRESS, itemsOf, unmarked } from './cells';
import { peopleIn, readList } from './lists';
import { withPlainMarkers } from './markers';
import { readChat, readMail } from './messages';
import type { Reading } from './reading';
import { readTable } from './tables';

const MOST_CHARACTERS = 50_000;
const MOST_LINES = 500;
const MOST_NAMES = 200;

/** Direction marks and the like. Joiners stay, since Persian and emoji need them. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

/** A line that starts like "Ada: hello", perhaps after a date and a time, or that ends in a time in brackets. */
const SPOKEN = /^(?:[\p{Nd}[./-]{1,12}, )?[^,;]{0,80}[^\p{Nd}\s,;][:：>] ?[^\s/,;]|\d\]$/u;

const SURNAMES_FIRST = /^[^,;:@\t]+, [^,;:@\t]+(?:; [^,;:@\t]+, [^,;:@\t]+)+$/;
const BOLD = /(^|\s)(\*\*?)([^\s*](?:[^*]{0,99}[^\s*])?)\2/g;

export const SEPARATOR = /[\r\n\t,;、，；،؛]/;

export type NamesRead =
  | { kind: 'plain'; names: string[] }
  /** The likeliest reading is first. */
  | { kind: 'unsure'; readings: Reading[] }
  | { kind: 'refused'; reason: Message };

const TOO_MUCH: NamesRead = {
  kind: 'refused',
  reason: msg('That list is too long. Paste only the players’ rows: at most {most, plural, other {# names}}.', {
    most: MOST_NAMES,
  }),
};

const keyOf = (names: readonly string[]): string => names.join('\n');

/** The lines without a mail's quoting, or a chat's code fences and bold type. */
function linesOf(text: string): string[] {
  const unquoted = text
    .replace(INVISIBLE, '')
    .split(/\r\n|[\r\n\u2028]/)
    .map((line) => line.replace(/^ *(?:> ?)+|^```.*/, '').replace(BOLD, '$1$3'));
  // A sheet's only row is a list, as if it had semicolons.
  const alone = unquoted.filter((line) => line.trim()).length === 1;
  const lines = unquoted.flatMap((line) => {
    const list = alone ? line.trim().replace(/\t+/g, '; ') : line;
    return SURNAMES_FIRST.test(list) ? list.split(';') : line;
  });
  return withPlainMarkers(lines);
}

function readingsOf(lines: readonly string[]): Reading[] {
  // The commas of a chat look like a table's, and the timestamps of a form like a chat's.
  const chatty = lines.some((line) => SPOKEN.test(line)) && !lines.some((line) => line.includes('\t'));
  const readers = chatty ? [readMail, readChat, readTable, readList] : [readMail, readTable, readChat, readList];
  for (const read of readers) {
    const found = read(lines).filter(({ names }) => names.length > 0);
    if (found.length > 0) return found;
  }
  return [];
}

/** Finds the people in what was typed or pasted. It is plain when only bullets and separators had to go. */
export function readNames(text: string): NamesRead {
  if (text.length > MOST_CHARACTERS) return TOO_MUCH;
  const lines = linesOf(text);
  const written = lines.map(unmarked).filter(Boolean);
  if (written.length > MOST_LINES) return TOO_MUCH;
  const items = lines.flatMap(itemsOf);
  if (items.length > MOST_LINES * 10) return TOO_MUCH;
  // One name alone is taken at its word, however odd.
  if (items.length < 2 && peopleIn(items[0] ?? '').length < 3 && !ADDRESS.test(text))
    return { kind: 'plain', names: items.length ? items : [tidy(text)].filter(Boolean) };

  const found = readingsOf(lines);
  const names = found[0]?.names ?? [];
  if (names.length > MOST_NAMES) return TOO_MUCH;
  const oneWay = written.length === 1 || written.length === items.length;
  if (oneWay && keyOf(names) === keyOf(items)) return { kind: 'plain', names };

  const asWritten =
    written.length === 1
      ? { label: msg(/* One way to read a pasted list of names. */ 'As written'), names: items }
      : { label: msg(/* One way to read a pasted list of names. */ 'Each line as written'), names: written };
  const readings = [...found, asWritten].filter(
    (reading, at, all) =>
      reading.names.length <= MOST_NAMES &&
      all.findIndex((other) => keyOf(other.names) === keyOf(reading.names)) === at,
  );
  return readings.length > 0 ? { kind: 'unsure', readings } : TOO_MUCH;
}
