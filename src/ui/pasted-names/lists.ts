import { msg } from '../../engine/message';
import { bare, firstNameFirst, isMarked, isName, itemsOf, namesIn, unmarked } from './cells';
import type { Reading } from './reading';
import { isCourtesy, isNameHeading, isTitleWord } from './vocabulary';

const AND = /(?:^|\s)(?:and|und|et|&|\+|\/|и)\s/;

/** These are also parts of names, as in Ortega y Gasset, so they count only at the end of a run between commas. */
const LAST_AND = /(,[^,]{1,60}?)\s(?:y|e|i|en|och|og|ve|và)\s(?=[^,]{1,60}$)/;

/** Chinese, Japanese and Korean lists may have only spaces between their names. */
const SPACED_OUT = /^[\u3040-\ud7a3]{2,}(?:\s[\u3040-\ud7a3]{2,}){2,}$/;

const filled = (lines: readonly string[]): string[] => lines.filter((line) => line.trim());

const mostWords = (lines: readonly string[]): number =>
  Math.max(...lines.map((line) => unmarked(line).split(' ').length));
const hasTitleWord = (line: string): boolean => line.split(' ').some(isTitleWord);

/** The people in an item such as "Ada and Bo". */
export const peopleIn = (item: string): string[] => item.split(SPACED_OUT.test(item) ? ' ' : AND);

/** Drops the "Players:" or "Seat 2:" before a line's names. */
const unlabelled = (line: string): string =>
  unmarked(line).replace(/^[^:：]{0,80}[^:：\p{Nd}][:：]|^\D{1,20}\d+:\s/u, '');

/** A title stands apart from the list below it: by a gap, by a number, or by being a phrase above single words. */
function withoutTitle(lines: readonly string[]): string[] {
  const [first = '', ...rest] = lines.join('\n').trim().split('\n');
  const below = filled(rest).map(unmarked);
  const gap = !rest[0]?.trim() && below.length === rest.length - 1;
  const numbered = /\s\p{Nd}/u.test(unmarked(first)) && !below.some((line) => /\p{Nd}/u.test(line));
  const phrase =
    /\s\p{Ll}+(\s|$)/u.test(unmarked(first)) &&
    itemsOf(first).length === 1 &&
    !below.some((line) => line.includes(' '));
  return below.length > 1 && (gap || numbered || phrase) ? below : filled(lines);
}

function withoutSignature(lines: readonly string[]): string[] {
  const signsOff = (at: number): boolean =>
    at === lines.length - 2 && lines.findIndex((line) => /,\s*$/.test(line)) === at;
  const farewell = lines.findIndex((line, at) => at > 0 && (isCourtesy(line) || signsOff(at)));
  return lines.slice(0, farewell < 0 ? undefined : farewell);
}

/** The lines that hold the list, without a title, a greeting or a signature. */
function listedLines(lines: readonly string[]): string[] {
  const marked = lines.filter(isMarked);
  if (marked.length >= 2) return marked;
  const all = filled(lines);
  const heading = all.slice(0, -1).findIndex((line) => isNameHeading(line) || /[:：]\s*$/.test(line));
  if (heading < 0) return withoutSignature(withoutTitle(lines));
  // Names above a heading such as "Waiting list:" are a list of their own.
  const above = all.slice(0, heading).filter(isName);
  // Between lines that look alike, a word such as "Guest" heads nothing.
  const amidNames = mostWords(above) <= mostWords(all.slice(heading + 1)) && !above.some(hasTitleWord);
  const continued = above.length > 1 && (amidNames || !isNameHeading(all[heading] ?? ''));
  return withoutSignature(continued ? all : all.slice(heading + 1));
}

/** Names on lines of their own, or in a run between commas. */
export function readList(lines: readonly string[]): Reading[] {
  const runs = listedLines(lines).map((line) => unlabelled(line.replace(/\t/g, ';')));
  const items = runs.flatMap(itemsOf);
  const people = runs
    .flatMap((run) => itemsOf(run.replace(LAST_AND, '$1, ')))
    .flatMap((item) => peopleIn(item.replace(/(\p{Ll}{3})\.$/u, '$1')));
  return [
    {
      label: msg(/* One way to read a pasted list of names. */ 'Just the names'),
      names: namesIn(people).map(firstNameFirst),
    },
    {
      label: msg(/* One way to read a pasted list of names. */ 'With their remarks'),
      names: items.filter(isName).map(bare),
    },
  ];
}
