import { readBuiltIn } from '../../engine/built-in';
import { msg, type Phrase } from '../../engine/message';
import { plain } from '../../engine/names';
import type { Seated } from '../../engine/roster';
import type { Cell } from '../../parts/report';
import { translate } from '../../ui/translate';

/** In these scripts a name runs on into the next word, so each letter is a token. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{scx=${script}}`)
  .join('');
const TOKEN = new RegExp(`(?:(?![${UNSPACED}])\\p{L}[\\p{M}\\u00ad]*)+|\\p{N}+|[^\\s\\p{Cf}]\\p{M}*`, 'gu');
const PART_OF_A_NAME = /[\p{L}\p{M}]{2,}/gu;

const SOMEONE = msg(/* Stands for a name that is left out. */ 'a player');

const keyOf = (name: string): string[] => (name.match(TOKEN) ?? []).map(plain);

/** What stands for each name, and for each part of one. A part that two players share stands for neither. */
function standIns(seats: readonly Seated[], others: readonly Seated[]): Map<string, Phrase> {
  const ids = [...new Set(seats.map(({ id }) => id))];
  const partsOf = ({ name }: Seated): string[] => name.match(PART_OF_A_NAME) ?? [];
  const numbered = ({ id }: Seated): Phrase => msg('Player {number}', { number: ids.indexOf(id) + 1 });
  const found = new Map<string, Phrase>();
  const add = (name: string, standIn: Phrase): unknown => found.set(keyOf(name).join(' '), standIn);
  for (const other of others) for (const name of [other.name, ...partsOf(other)]) add(name, SOMEONE);
  for (const seat of seats) {
    for (const part of partsOf(seat)) {
      const shared = seats.some((one) => one.id !== seat.id && partsOf(one).map(plain).includes(plain(part)));
      add(part, shared ? SOMEONE : numbered(seat));
    }
  }
  for (const seat of seats) add(seat.name, numbered(seat));
  return found;
}

type NameHider = <Given extends Cell>(cell: Given) => Given | Phrase;

/**
 * Takes names out of whatever was typed in a cell, in any letter case and with or without accents. The players of
 * `seats` are numbered; `others` are those of the report's other games. Our own wording is left alone.
 */
export function nameHider(seats: readonly Seated[], others: readonly Seated[]): NameHider {
  const names = standIns(seats, others);
  const longest = [...names.keys()].reduce((most, key) => Math.max(most, key.split(' ').length), 0);

  function inText(text: string): string {
    const tokens = [...text.matchAll(TOKEN)];
    const keys = tokens.map(([token]) => plain(token));
    let result = '';
    let done = 0;
    for (const [place, { index }] of tokens.entries()) {
      for (let length = Math.min(longest, tokens.length - place); length > 0 && index >= done; length--) {
        const standIn = names.get(keys.slice(place, place + length).join(' '));
        const last = tokens[place + length - 1];
        if (!standIn || !last) continue;
        result += text.slice(done, index) + translate(standIn);
        done = last.index + last[0].length;
      }
    }
    return result + text.slice(done);
  }

  function inPhrase(phrase: Phrase): Phrase {
    if (typeof phrase === 'string') {
      const builtIn = readBuiltIn(phrase);
      if (!builtIn) return inText(phrase);
      return Object.keys(builtIn.values).length ? inPhrase(builtIn) : phrase;
    }
    if ('items' in phrase) return { ...phrase, items: phrase.items.map(inPhrase) };
    const values = Object.entries(phrase.values ?? {}).map(([name, value]) => [name, inCell(value)]);
    return { id: phrase.id, values: Object.fromEntries(values) };
  }

  const inCell: NameHider = (cell) => (typeof cell === 'number' || cell instanceof Date ? cell : inPhrase(cell));
  return inCell;
}
