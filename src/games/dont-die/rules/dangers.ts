import { byId, checkName, Id, msg, type Refusal } from '../../../engine';
import { Name } from './fields';
import { dangerOf, nameOf } from './lookup';
import { type Danger, event, type State } from './state';

export const BASE_DIFFICULTY = 4;

/** The face that scores, before Fear and tallies. */
export const thresholdOf = ({ ruleSet }: Pick<State, 'ruleSet'>): number => ruleSet.threshold ?? BASE_DIFFICULTY;

/** All that have been part of the story, removed or not. */
export const knownDangers = (state: State): Danger[] => state.dangers.filter(({ withdrawn }) => !withdrawn);

export const coreDangers = (state: State): Danger[] => state.dangers.filter(({ core, removed }) => core && !removed);

export function situationalDangers(state: State): Danger[] {
  return state.dangers.filter(({ core, removed }) => !core && !removed);
}

/** The id that a Danger will get, with this many new ones ahead of it. */
export const nextDangerId = (state: State, ahead = 0): string => `d${state.dangers.length + ahead + 1}`;

export function writeDanger(state: State, name: string, core: boolean, starting = false): void {
  state.dangers.push({ id: nextDangerId(state), name, core, starting, tallies: 0, locked: false, removed: false });
}

export function freeLockedDangers(state: State): void {
  for (const danger of state.dangers) danger.locked = false;
}

/** Removed Dangers keep their names, so that one cannot come back as new. */
export function checkDangerName(state: State, name: string, alsoTaken: readonly string[] = []): Refusal | undefined {
  return checkName(
    name,
    [...knownDangers(state).map((danger) => danger.name), ...alsoTaken],
    msg(/* Ends “Type a name for …”. */ 'the Danger'),
  );
}

export const dangerArose = event('danger-arose', {
  fields: { name: Name },
  apply(state, { name }) {
    state.arisen = [...(state.arisen ?? []), nextDangerId(state)];
    writeDanger(state, name, false);
  },
  line: ({ name }) => msg('A new Situational Danger: “{danger}”.', { danger: name }),
});

export const dangerLocked = event('danger-locked', {
  fields: { danger: Id },
  apply(state, { danger }) {
    dangerOf(state, danger).locked = true;
  },
  line: ({ danger }, state) =>
    msg('“{danger}” is locked until the scene ends or someone dies.', { danger: nameOf(state, danger) }),
});

export const dangerRemoved = event('danger-removed', {
  fields: { danger: Id },
  apply(state, { danger }) {
    dangerOf(state, danger).removed = true;
  },
  line: ({ danger }, state) => msg('“{danger}” is gone for good.', { danger: nameOf(state, danger) }),
});

/** The Situational Dangers that came in with the dice on the table. */
export function broughtInByRoll(state: State): string[] {
  const { arisen = [], challenge } = state;
  return arisen.filter((id) => byId(challenge?.threats ?? [], id) && byId(situationalDangers(state), id));
}

export function withdrawDangers(state: State, ids: readonly string[]): void {
  for (const id of ids) Object.assign(dangerOf(state, id), { removed: true, withdrawn: true });
}
