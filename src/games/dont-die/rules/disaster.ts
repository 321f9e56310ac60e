import * as v from 'valibot';
import { byId, FreeText, Id, type Message, msg, type Refusal, refuse, type Step, tidy } from '../../../engine';
import { GOAL_KIND_NAMES } from '../content/terms';
import { checkDangerName, coreDangers, nextDangerId, writeDanger } from './dangers';
import { GOAL_KINDS, Name, Phrase, type Scenario } from './fields';
import { dangerOf, nameOf, playerOf, present } from './lookup';
import { unlessOwed } from './owed';
import { command, event, type Player, type State } from './state';

// A game may begin with only its players' names. Its Core Dangers and its goal then arrive here.

export const goalWords = (goalKind: Scenario['goalKind'], danger: string, goal: string): Message =>
  msg(/* {verb} is Escape, Defeat or Subvert. */ '{verb} “{danger}”: {goal}.', {
    verb: GOAL_KIND_NAMES[goalKind],
    danger,
    goal,
  });

export const checkGoalGiven = (goal: string): Refusal | undefined =>
  tidy(goal) ? undefined : refuse('no-goal', msg('The scenario has no goal. Type one, or take an idea.'));

export const noCentral = (): Refusal => refuse('no-central', msg('Pick one Core Danger as the central disaster.'));

export function awaitingDanger(state: State): Player[] {
  return state.central ? [] : present(state).filter(({ id }) => !state.dangers.some(({ by }) => by === id));
}

export const dangerNamed = event('danger-named', {
  fields: { player: Id, name: Name },
  apply(state, { player, name }) {
    const id = nextDangerId(state);
    writeDanger(state, name, true, true);
    dangerOf(state, id).by = playerOf(state, player).id;
  },
  line: ({ player, name }, state) =>
    msg('{player} names a Core Danger: “{danger}”.', { player: nameOf(state, player), danger: name }),
  label: ({ player }, state) =>
    msg(/* Follows “Undo”. */ 'undo::{player}’s Core Danger', { player: nameOf(state, player) }),
});

export function addStartingDanger({ state, add }: Step<State>, player: string, name: string): Refusal | undefined {
  if (!byId(awaitingDanger(state), player)) {
    return refuse('has-danger', msg('{name} has no Core Danger to name.', { name: playerOf(state, player).name }));
  }
  return checkDangerName(state, name) ?? add(dangerNamed({ player, name: tidy(name) }));
}

export const nameDanger = command({
  fields: { player: Id, name: FreeText },
  from: ({ player }) => player,
  decide: (step, { player, name }) => addStartingDanger(step, player, name),
});

export const disasterChosen = event('disaster-chosen', {
  fields: { central: Id, goalKind: v.picklist(GOAL_KINDS), goal: Phrase },
  apply(state, { central, goalKind, goal }) {
    state.central = dangerOf(state, central).id;
    Object.assign(state.scenario, { goalKind, goal });
  },
  line: ({ central, goalKind, goal }, state) => goalWords(goalKind, nameOf(state, central), goal),
  label: () => msg(/* Follows “Undo”. */ 'the table’s goal'),
});

export const chooseDisaster = command({
  fields: { central: v.string(), goalKind: v.picklist(GOAL_KINDS), goal: FreeText },
  from: 'room',
  decide({ state, add }, { central, goalKind, goal }) {
    const early = unlessOwed(state, 'disaster');
    if (early) return early;
    if (awaitingDanger(state).length) return refuse('no-danger', msg('Every player names a Core Danger first.'));
    if (!byId(coreDangers(state), central)) return noCentral();
    return checkGoalGiven(goal) ?? add(disasterChosen({ central, goalKind, goal: tidy(goal) }));
  },
});
