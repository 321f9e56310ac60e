import * as v from 'valibot';
import { Id } from '../../../engine/fields';
import { refuse } from '../../../engine/game';
import { wentOut } from './door';
import type { Outcome } from './events';
import { Amount, Change, Day, Health, isWhole, MOST_DAYS, type Supplies } from './fields';
import { kill, reprieve } from './harm';
import { character, checkPresent, find, NOBODY, nameOf } from './people';
import { STORE } from './pockets';
import { controlPassed } from './power';
import { event, type State } from './state';
import { add, booksOpenTo, changeInWords, changeStore, isNothing, withinReach } from './supplies';

const label = (): string => 'the table ruling';
const UNCHANGED = refuse('unchanged', 'That would change nothing.');

export const suppliesRuled = event(
  'supplies-ruled',
  { holder: Id, change: Change },
  {
    apply(state, { holder, change }) {
      if (holder === STORE) changeStore(state, change);
      else add(character(state, holder).pocket, change);
    },
    line({ holder, change }, before, viewer) {
      const open = holder === STORE && booksOpenTo(before, viewer) ? { ...change, ammo: 0 } : undefined;
      const told = viewer === 'all' ? change : open;
      const place = holder === STORE ? 'the store' : `${nameOf(before, holder)}’s pocket`;
      return `Table ruling: ${place} is corrected${told && !isNothing(told) ? ` (${changeInWords(told)})` : ''}.`;
    },
    label,
  },
);

/** A change rather than a count, so that a hidden supply is corrected unseen. A loss stops at 0, and never refuses. */
export function ruleSupplies(state: State, { holder, change }: { holder: string; change: Supplies }): Outcome {
  const held = holder === STORE ? state.store : find(state, holder)?.pocket;
  if (!held) return NOBODY;
  return isNothing(change) ? UNCHANGED : [suppliesRuled({ holder, change: withinReach(held, change) })];
}

export const markedRuled = event(
  'marked-ruled',
  { marked: Amount },
  {
    apply(state, { marked }) {
      state.marked = Math.min(marked, state.store.food);
    },
    line: ({ marked }) => `Table ruling: up to ${marked} of the store’s food is marked.`,
    label,
  },
);

export function ruleMarked(_: State, { marked }: { marked: number }): Outcome {
  return [markedRuled({ marked })];
}

export const healthRuled = event(
  'health-ruled',
  { who: Id, health: Health },
  {
    apply(state, { who, health }) {
      const person = character(state, who);
      reprieve(state, who);
      if (health === 'dead') kill(state, person, 'ruling');
      else Object.assign(person, { health, died: undefined, body: false });
    },
    line: ({ who, health }, before) =>
      `Table ruling: ${nameOf(before, who)} is ${health === 'unwell' ? 'Unwell' : health}.`,
    label,
  },
);

export function ruleHealth(state: State, { who, health }: { who: string; health: Health }): Outcome {
  const person = find(state, who);
  if (!person) return NOBODY;
  return person.health === health ? [] : [healthRuled({ who, health })];
}

export const appetiteRuled = event(
  'appetite-ruled',
  { who: Id, bug: v.boolean() },
  {
    apply(state, { who, bug }) {
      character(state, who).bug = bug;
    },
    line: ({ who, bug }, before) =>
      `Table ruling: ${nameOf(before, who)} needs ${bug ? 2 : 1} food at the next rationing.`,
    label,
  },
);

export function ruleAppetite(state: State, { who, bug }: { who: string; bug: boolean }): Outcome {
  return checkPresent(state, who) ?? (character(state, who).bug === bug ? [] : [appetiteRuled({ who, bug })]);
}

export const broughtBack = event(
  'brought-back',
  { who: Id },
  {
    apply(state, { who }) {
      character(state, who).left = undefined;
      state.atDoor = state.atDoor.filter((id) => id !== who);
    },
    line: ({ who }, before) => `Table ruling: ${nameOf(before, who)} is inside.`,
    label,
  },
);

export function rulePlace(state: State, { who, inside }: { who: string; inside: boolean }): Outcome {
  const person = find(state, who);
  if (!person) return NOBODY;
  if (inside === !person.left) return [];
  return [inside ? broughtBack({ who }) : wentOut({ who: [who], how: 'ruling' })];
}

/** Without `who`, to the vote. */
export function ruleControl(state: State, { who }: { who?: string }): Outcome {
  if (who === state.control.who) return [];
  return (who === undefined ? undefined : checkPresent(state, who)) ?? [controlPassed({ by: 'ruling', who })];
}

export const dayRuled = event(
  'day-ruled',
  { day: Day },
  {
    apply(state, { day }) {
      state.daysPassed = Math.max(0, state.daysPassed + day - state.day);
      state.day = day;
    },
    line: ({ day }) => `Table ruling: this is day ${day}.`,
    label,
  },
);

export function ruleDay(state: State, { day }: { day: number }): Outcome {
  if (!isWhole(day, 1, MOST_DAYS)) return refuse('no-such-day', `Days are counted from 1 to ${MOST_DAYS}.`);
  return day === state.day ? UNCHANGED : [dayRuled({ day })];
}
