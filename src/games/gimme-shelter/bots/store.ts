/** What whoever works the store does with it. Each function is given that player's own view. */

import type { Draws } from '../../../engine';
import { RESOURCES } from '../rules/fields';
import type { Command } from '../rules/game';
import { find, idsOf, present } from '../rules/people';
import { pillToll } from '../rules/pill';
import { type Move, STORE } from '../rules/pockets';
import { appetite, foodNeeded } from '../rules/rations';
import { eachResource, NOTHING } from '../rules/supplies';
import type { Person, View } from '../rules/view';
import type { Style } from './styles';

const POCKETED_A_DAY = 2;

/** A marked ration harms as hunger does, so bots leave those alone. */
export const soundFood = ({ store, marked = 0 }: View): number => (store.food ?? 0) - marked;

function isKin(view: View, keeper: string, { id, family }: Person): boolean {
  return id === keeper || (family !== undefined && family === find(view, keeper)?.family);
}

/** The keeper's one look of the day: medicine for the Unwell and, for a hoarder, food for the pocket. */
export function workStore(own: View, keeper: string, { hoards }: Style): Command | undefined {
  const selfish = hoards && own.control.who === keeper;
  const moves = present(own)
    .filter((person) => person.health === 'unwell' && (!selfish || isKin(own, keeper, person)))
    .slice(0, own.store.medicine)
    .map(({ id }): Move => ({ use: 'treat', resource: 'medicine', from: STORE, to: id }));
  for (let taken = 0; selfish && taken < Math.min(POCKETED_A_DAY, soundFood(own)); taken++) {
    moves.push({ use: 'give', resource: 'food', from: STORE, to: keeper });
  }
  return moves.length ? { type: 'look', who: keeper, moves } : undefined;
}

export function eatFromPocket(own: View, who: string): Command | undefined {
  const person = find(own, who);
  const count = person ? Math.min(appetite(person), person.pocket?.food ?? 0) : 0;
  const bite: Move = { use: 'eat', resource: 'food', from: who, to: who };
  return count ? { type: 'look', who, moves: Array(count).fill(bite) } : undefined;
}

/** Who goes without tonight. The Unwell eat first, since hunger would kill them, but after a hoarder's own family. */
export function leftHungry(own: View, keeper: string, { hoards }: Style, random: Draws): string[] {
  let food = soundFood(own);
  if (food >= foodNeeded(own)) return [];
  const claim = (person: Person): number =>
    (hoards && own.control.who === keeper && isKin(own, keeper, person) ? 2 : 0) + Number(person.health === 'unwell');
  const queue = random.shuffle(present(own)).sort((a, b) => claim(b) - claim(a));
  const without = queue.filter((person) => {
    if (appetite(person) > food) return true;
    food -= appetite(person);
    return false;
  });
  return idsOf(without);
}

/** The Prepper spoils food first. */
export function spendPill({ pill, store, worth }: View): Command {
  const held = eachResource((resource) => store[resource] ?? 0);
  const destroyed = { ...NOTHING };
  let left = pill ? pillToll(worth[pill.rank], held) : 0;
  for (const resource of RESOURCES) {
    destroyed[resource] = Math.min(left, held[resource]);
    left -= destroyed[resource];
  }
  return { type: 'spend-pill', destroyed };
}
