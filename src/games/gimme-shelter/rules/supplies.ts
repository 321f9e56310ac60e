import { listedInEnglish, type Viewer } from '../../../engine';
import { RESOURCES, type Supplies } from './fields';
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

/** Losses take the sound food first. */
export function changeStore(state: State, change: Partial<Supplies>): void {
  add(state.store, change);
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

/** "2 food and 1 ammo". */
export function inWords(supplies: Supplies): string {
  const held = RESOURCES.filter((resource) => supplies[resource] !== 0);
  return listedInEnglish(held.map((resource) => `${supplies[resource]} ${resource}`)) || 'nothing';
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** "+1 food, −2 ammo". */
export function changeInWords(change: Supplies): string {
  const changed = RESOURCES.filter((resource) => change[resource] !== 0);
  return changed.map((resource) => `${signed(change[resource])} ${resource}`).join(', ') || 'no change';
}

/** Whether a history line may give the store's food and medicine. */
export function booksOpenTo(state: State, viewer: Viewer): boolean {
  return viewer === 'all' || !state.options.closedBooks;
}
