import { BUILT_IN_TEXTS, readBuiltIn } from './built-in';
import { type Refusal, refuse } from './game';
import { LIMITS } from './limits';
import type { Phrase } from './message';
import { msg } from './message';

/** One line with single spaces. A control character, as some exports leave, counts as a space. */
export function tidy(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

const UNSEEN = /[\s\p{Default_Ignorable_Code_Point}]/gu;

const letters = (text: string): string =>
  text.toLowerCase().replace(UNSEEN, '').normalize('NFKD').toLowerCase().replace(/’/g, "'");

/** A built-in text that carries values, with each in its place. Anything else is left as it is. */
function inEnglish(text: string): string {
  const made = readBuiltIn(text);
  return made?.id.replace(/\{(\w+)\}/g, (_, name) => inEnglish(made.values[name] ?? '')) ?? text;
}

/** The lab compares the same few texts millions of times. */
const builtInSpellings = new Map<string, string>();

/** What tells one name from another: its letters and their marks, however a keyboard encoded them. */
function spelling(name: string): string {
  // A built-in text counts as its original, whichever id it has and whatever language a screen shows it in.
  const builtIn = BUILT_IN_TEXTS.get(name);
  if (builtIn === undefined) return letters(inEnglish(name));
  const spelt = builtInSpellings.get(builtIn) ?? letters(builtIn);
  builtInSpellings.set(builtIn, spelt);
  return spelt;
}

/** What is left of a text without its letter case, accents and spacing. */
export function plain(text: string): string {
  return spelling(text).replace(/[\u0300-\u036f]/g, '');
}

/** Marks count: Thủy and Thúy are two people. */
export function sameName(a: string, b: string): boolean {
  return spelling(a) === spelling(b);
}

/** For things, where an accent is more likely a slip than a difference. */
export function sameWords(a: string, b: string): boolean {
  return plain(a) === plain(b);
}

export const THIS_PLAYER = msg(/* Ends “Type a name for …”. */ 'this player');

/** Why a name cannot stand beside the names already `taken`, if it cannot. `what` reads like "a player". */
export function checkName(name: string, taken: readonly string[], what: Phrase, same = sameName): Refusal | undefined {
  const wanted = tidy(name);
  if (!spelling(wanted))
    return refuse(
      'empty-name',
      msg(/* {what} is such as “this player”. */ 'Type a name for {what}: it is empty.', { what }),
    );
  if (wanted.length > LIMITS.name) {
    return refuse(
      'long-name',
      msg('That name has {length, plural, other {{length} characters}}. The most is {most}.', {
        length: wanted.length,
        most: LIMITS.name,
      }),
    );
  }
  const twin = taken.find((other) => same(other, wanted));
  if (twin !== undefined)
    return refuse('repeated-name', msg('“{name}” is already there. Each name must be different.', { name: twin }));
  return undefined;
}

export function checkPlayers(names: readonly string[], fewest: number, most: number): Refusal | undefined {
  if (names.length < fewest) {
    return refuse(
      'too-few',
      msg('Too few players: the game needs at least {fewest}, and has {count}.', { fewest, count: names.length }),
    );
  }
  if (names.length > most) return refuse('too-many', msg('Too many players: the game takes at most {most}.', { most }));
  const what = msg(/* Ends “Type a name for …”. */ 'each player');
  return names.map((name, seat) => checkName(name, names.slice(0, seat), what)).find(Boolean);
}
