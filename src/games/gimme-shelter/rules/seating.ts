import * as v from 'valibot';
import { Id, listOf, Text } from '../../../engine/fields';
import { refuse } from '../../../engine/game';
import { checkName, checkPlayers, tidy } from '../../../engine/names';
import type { Outcome } from './events';
import { FEWEST_PLAYERS, MOST_PLAYERS, Name } from './fields';
import { character, find, NOBODY, nameOf, newCharacter, stepAside } from './people';
import { event, type State } from './state';
import { emptyPocket } from './supplies';

function house(state: State, family: string): void {
  if (state.families.some(({ id }) => id === family)) return;
  state.families.push({ id: family, relationship: '', tie: '', attitude: '' });
}

export const renamed = event(
  'renamed',
  { who: Id, name: Name },
  {
    apply(state, { who, name }) {
      character(state, who).name = name;
    },
    line: ({ who, name }, before) => `Table ruling: ${nameOf(before, who)} is now called ${name}.`,
    label: ({ who }, before) => `renaming ${nameOf(before, who)}`,
  },
);

export function rename(state: State, { who, name }: { who: string; name: string }): Outcome {
  if (!find(state, who)) return NOBODY;
  if (tidy(name) === nameOf(state, who)) return [];
  const taken = state.characters.filter(({ id }) => id !== who).map((other) => other.name);
  return checkName(name, taken, 'this player') ?? [renamed({ who, name: tidy(name) })];
}

export const traitsSet = event(
  'traits-set',
  { who: Id, traits: listOf(Text, MOST_PLAYERS) },
  {
    apply(state, { who, traits }) {
      character(state, who).traits = [...traits];
    },
    line: ({ who }, before) => `${nameOf(before, who)}’s traits are changed.`,
    label: ({ who }, before) => `changing ${nameOf(before, who)}’s traits`,
  },
);

export function setTraits(state: State, { who, traits }: { who: string; traits: string[] }): Outcome {
  return find(state, who) ? [traitsSet({ who, traits: traits.map(tidy).filter(Boolean) })] : NOBODY;
}

export const joined = event(
  'joined',
  { who: Id, name: Name, family: Id },
  {
    apply(state, { who, name, family }) {
      if (find(state, who) || state.characters.length >= MOST_PLAYERS) throw new Error('it has no seat for a player');
      house(state, family);
      state.characters.push(newCharacter(who, name, family));
      state.seats++;
    },
    line: ({ name }) => `Table ruling: ${name} joins the game.`,
    label: ({ name }) => `adding ${name}`,
  },
);

/** Without a `family`, as a family of one. */
export function addPlayer(state: State, { name, family }: { name: string; family?: string }): Outcome {
  if (family !== undefined && !state.families.some(({ id }) => id === family)) {
    return refuse('families', 'There is no such family in this game.');
  }
  const names = [...state.characters.map((person) => person.name), name];
  const who = `p${state.seats + 1}`;
  return checkPlayers(names, 0, MOST_PLAYERS) ?? [joined({ who, name: tidy(name), family: family ?? `f-${who}` })];
}

export const removed = event(
  'removed',
  { who: Id },
  {
    apply(state, { who }) {
      const person = character(state, who);
      if (who === state.prepper) throw new Error('it removes the Prepper');
      stepAside(state, person);
      if (!person.left) emptyPocket(state, person);
      state.characters = state.characters.filter(({ id }) => id !== who);
      state.atDoor = state.atDoor.filter((id) => id !== who);
      if (state.card) state.card.lots = state.card.lots.filter((id) => id !== who);
      if (state.supper) state.supper.harmed = state.supper.harmed.filter((harmed) => harmed.who !== who);
    },
    line: ({ who }, before) => `Table ruling: ${nameOf(before, who)} is no longer in the game.`,
    label: ({ who }, before) => `removing ${nameOf(before, who)}`,
  },
);

export function removePlayer(state: State, { who }: { who: string }): Outcome {
  if (!find(state, who)) return NOBODY;
  if (who === state.prepper) return refuse('prepper', 'The game needs its Prepper. Give the part to another first.');
  const names = state.characters.filter(({ id }) => id !== who).map(({ name }) => name);
  return checkPlayers(names, FEWEST_PLAYERS, MOST_PLAYERS) ?? [removed({ who })];
}

/** The old Prepper becomes a guest, in the family of the new one. */
export const prepperRecast = event(
  'prepper-recast',
  { who: Id, takesStore: v.boolean() },
  {
    apply(state, { who, takesStore }) {
      const heir = character(state, who);
      character(state, state.prepper).family = heir.family;
      heir.family = undefined;
      state.prepper = who;
      if (takesStore) state.control = { by: 'prepper', who };
    },
    line: ({ who }, before) => `Table ruling: ${nameOf(before, who)} is now the Prepper.`,
    label: () => 'the new Prepper',
  },
);

export function recastPrepper(state: State, { who }: { who: string }): Outcome {
  if (!find(state, who)) return NOBODY;
  return who === state.prepper ? [] : [prepperRecast({ who, takesStore: state.control.who === state.prepper })];
}
