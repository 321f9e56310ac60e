import * as v from 'valibot';
import { byId, FreeText, Id, msg, refuse, type Step, sentences, tidy } from '../../../engine';
import { checkAssetName, goalMarked } from './assets';
import { GOAL_TO_COME, knowsSide } from './factions';
import { Name, type ObstacleStatus, Phrase } from './fields';
import { characterOf, firstGoalOf, living, nameOf, parentId } from './lookup';
import { unlessAlive } from './owed';
import { type Asset, type Character, command, event, type Obstacle, type State } from './state';

/** The living whose first Goal is still to be achieved. */
export const withGoalsOpen = (state: State): Character[] => living(state).filter((who) => !firstGoalOf(who).achieved);

const isUnwritten = (character: Character): boolean => firstGoalOf(character).name === GOAL_TO_COME;

/** The living whose first Goal was left until their player knew their side. */
export const awaitingGoal = (state: State): Character[] => living(state).filter(isUnwritten);

export const goalWritten = event('goal-written', {
  fields: { who: Id, goal: Name },
  apply(state, { who, goal }) {
    const character = characterOf(state, who);
    firstGoalOf(character).name = goal;
    character.concept.goal = goal;
  },
  line: ({ who, goal }, state) => msg('{name}’s first Goal: {goal}.', { name: nameOf(state, who), goal }),
  label: ({ who }, state) => msg(/* Follows “Undo”. */ '{name}’s Goal', { name: nameOf(state, who) }),
});

export const writeGoal = command({
  fields: { who: Id, goal: FreeText },
  from: ({ who }, state) => characterOf(state, who).player,
  decide({ state, add }, { who, goal }) {
    const character = characterOf(state, who);
    if (!isUnwritten(character)) {
      return refuse('has-goal', msg('{name} has a first Goal already.', { name: character.name }));
    }
    if (!knowsSide(state, character.player)) {
      return refuse('slip-first', msg('{name} has a secret slip to read.', { name: nameOf(state, character.player) }));
    }
    return checkAssetName(character, 'goal', goal) ?? add(goalWritten({ who, goal: tidy(goal) }));
  },
});

/** The living whose first Goal the others have yet to give its Obstacles. */
export function awaitingObstacles(state: State): Character[] {
  return state.ruleSet.goalObstacles
    ? withGoalsInReach(state).filter((who) => !who.obstacles && !isUnwritten(who))
    : [];
}

export const goalObstructed = event('goal-obstructed', {
  fields: { who: Id, obstacles: v.strictTuple([Phrase, Phrase]) },
  apply(state, { who, obstacles }) {
    const character = characterOf(state, who);
    const goal = firstGoalOf(character).id;
    character.obstacles = obstacles.map((name, place) => ({ id: `${goal}.${place + 1}`, name, status: 'open' }));
  },
  line({ who, obstacles }, state) {
    const character = characterOf(state, who);
    const values = { name: character.name, goal: firstGoalOf(character).name };
    const named = obstacles.filter(Boolean).map((obstacle) => msg('Obstacle: {need}.', { need: obstacle }));
    return sentences(msg('Two Obstacles stand between {name} and “{goal}”.', values), ...named);
  },
  label: ({ who }, state) => msg(/* Follows “Undo”. */ '{name}’s Obstacles', { name: nameOf(state, who) }),
});

/** Typing is optional, so either Obstacle may be blank. */
export const obstructGoal = command({
  fields: { who: Id, obstacles: v.strictTuple([FreeText, FreeText]) },
  from: 'room',
  decide({ state, add }, { who, obstacles: [first, second] }) {
    const character = characterOf(state, who);
    if (!state.ruleSet.goalObstacles) return refuse('option-off', msg('Goals have no Obstacles in this game.'));
    if (byId(awaitingObstacles(state), who))
      return add(goalObstructed({ who, obstacles: [tidy(first), tidy(second)] }));
    return (
      unlessAlive(character) ??
      refuse('not-due', msg('{name}’s Goal takes no Obstacles now.', { name: character.name }))
    );
  },
});

/** They are kept while the option is switched off, but count for nothing. */
export const goalObstaclesOf = ({ ruleSet }: State, { obstacles = [] }: Character): Obstacle[] =>
  ruleSet.goalObstacles ? obstacles : [];

/** A Death has lost the first Goal, or blocked one of its Obstacles. */
export function isGoalBlocked(state: State, character: Character): boolean {
  const blocked = goalObstaclesOf(state, character).some(({ status }) => status === 'blocked');
  return blocked || firstGoalOf(character).forfeited === true;
}

export const withGoalsInReach = (state: State): Character[] =>
  withGoalsOpen(state).filter((who) => !isGoalBlocked(state, who));

/** A first Goal cannot be a Need itself while it is unwritten, or where its Obstacles are the way to it. */
export function isBeyondOneNeed({ ruleSet }: State, character: Character, goal: Asset): boolean {
  return goal === firstGoalOf(character) && (isUnwritten(character) || ruleSet.goalObstacles === true);
}

/** Those that could still help to achieve a Goal. */
export function openGoalObstacles(state: State): Obstacle[] {
  return withGoalsInReach(state)
    .flatMap((character) => goalObstaclesOf(state, character))
    .filter(({ status }) => status === 'open');
}

/** Follows a change to an Obstacle: its Goal is achieved once both are cleared, and no longer if a ruling reopens one. */
export function settleGoal({ state, add }: Step<State>, obstacle: string, was: ObstacleStatus): undefined {
  const owner = byId(state.characters, parentId(obstacle));
  if (!owner) return;
  const achieved = owner.obstacles?.every(({ status }) => status === 'cleared');
  const wasClear = owner.obstacles?.every(({ id, status }) => (id === obstacle ? was : status) === 'cleared');
  const goal = firstGoalOf(owner);
  if (achieved !== wasClear && achieved !== goal.achieved) add(goalMarked({ asset: goal.id, achieved: !wasClear }));
}
