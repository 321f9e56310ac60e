import { type Refusal, refuse } from './game';
import { LIMITS } from './limits';

export function tidy(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** What is left of a name without its letter case, accents and spacing. */
export function plain(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\s/g, '')
    .toLowerCase();
}

export function sameName(a: string, b: string): boolean {
  return plain(a) === plain(b);
}

/** Why a name cannot stand beside the names already `taken`, if it cannot. `what` reads like "a player". */
export function checkName(name: string, taken: readonly string[], what: string): Refusal | undefined {
  const wanted = tidy(name);
  if (!wanted) return refuse('empty-name', `Type a name for ${what}: it is empty.`);
  if (wanted.length > LIMITS.name) {
    return refuse('long-name', `That name has ${wanted.length} characters. The most is ${LIMITS.name}.`);
  }
  const twin = taken.find((other) => sameName(other, wanted));
  if (twin !== undefined) return refuse('repeated-name', `“${twin}” is already there. Each name must be different.`);
  return undefined;
}

export function checkPlayers(names: readonly string[], fewest: number, most: number): Refusal | undefined {
  if (names.length < fewest) {
    return refuse('too-few', `Too few players: the game needs at least ${fewest}, and has ${names.length}.`);
  }
  if (names.length > most) return refuse('too-many', `Too many players: the game takes at most ${most}.`);
  return names.map((name, seat) => checkName(name, names.slice(0, seat), 'each player')).find(Boolean);
}
