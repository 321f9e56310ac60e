import { joined, listed, type Message, msg, type Viewer } from '../../../engine';
import { RESOURCES, type Resource, type Supplies } from './fields';
import type { Character, State } from './state';

export const NOTHING: Supplies = { food: 0, medicine: 0, ammo: 0 };

export function total(supplies: Supplies): number {
  return supplies.food + supplies.medicine + supplies.ammo;
}

export function eachResource(amount: (resource: keyof Supplies) => number): Supplies {
  return { food: amount('food'), medicine: amount('medicine'), ammo: amount('ammo') };
}

export function isNothing(supplies: Supplies): boolean {
  return RESOURCES.every((resource) => supplies[resource] === 0);
}

export function add(supplies: Supplies, change: Partial<Supplies>): void {
  for (const resource of RESOURCES) supplies[resource] = Math.max(0, supplies[resource] + (change[resource] ?? 0));
}

/** Losses take the sound food first. Real tokens are moved by the room, so with them the store stays empty. */
export function changeStore(state: State, change: Partial<Supplies>): void {
  if (!state.options.tokens) add(state.store, change);
  state.marked = Math.min(state.marked, state.store.food);
}

export function emptyPocket(state: State, person: Character): void {
  changeStore(state, person.pocket);
  person.pocket = { ...NOTHING };
}

/** What is left of a change once its losses have stopped at 0. */
export function withinReach(held: Supplies, change: Supplies): Supplies {
  return eachResource((resource) => Math.max(0, held[resource] + change[resource]) - held[resource]);
}

/** "2 food". */
export function amountOf(resource: Resource, count: number): Message {
  return {
    food: msg('{count, plural, other {# food}}', { count }),
    medicine: msg('{count, plural, other {# medicine}}', { count }),
    ammo: msg('{count, plural, other {# ammo}}', { count }),
  }[resource];
}

/** "2 food and 1 ammo". */
export function inWords(supplies: Supplies): Message {
  const held = RESOURCES.filter((resource) => supplies[resource] !== 0);
  if (held.length === 0) return msg(/* In place of a list of supplies. */ 'nothing');
  return listed(held.map((resource) => amountOf(resource, supplies[resource])));
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** "+1 food, −2 ammo". */
export function changeInWords(change: Supplies): Message {
  const changed = RESOURCES.filter((resource) => change[resource] !== 0);
  if (changed.length === 0) return msg(/* In place of a list of gains and losses. */ 'no change');
  return joined(
    changed.map((resource) => {
      const amount = amountOf(resource, Math.abs(change[resource]));
      return change[resource] < 0
        ? msg(/* A loss, such as "−2 food". */ '−{amount}', { amount })
        : msg(/* A gain, such as "+2 food". */ '+{amount}', { amount });
    }),
  );
}

export const STORE_LACKS: Record<Resource, Message> = {
  food: msg('The store has no food.'),
  medicine: msg('The store has no medicine.'),
  ammo: msg('The store has no ammo.'),
};

/** Whether a history line may give the store's food and medicine. */
export function booksOpenTo(state: State, viewer: Viewer): boolean {
  return viewer === 'all' || !state.options.closedBooks;
}
