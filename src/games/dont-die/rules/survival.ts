import * as v from 'valibot';
import {
  byId,
  FreeText,
  Id,
  listOf,
  type Message,
  msg,
  type Refusal,
  refuse,
  type Step,
  tidy,
  whole,
} from '../../../engine';
import { goalMarked } from './assets';
import { MOST, ObstacleStatus, Phrase } from './fields';
import { openGoalObstacles, settleGoal } from './goals';
import {
  assertExists,
  assetOf,
  characterOf,
  living,
  nameOf,
  obstacleName,
  obstacleOf,
  optionName,
  optionOf,
  playerOf,
  present,
} from './lookup';
import { unlessAlive, unlessOwed } from './owed';
import { singledOut } from './roll-off';
import { type Challenge, command, event, type Obstacle, type Player, type State, type SurvivalOption } from './state';
import { advancePoint } from './tension-point';
import type { Verdict } from './verdict';

export interface Standing {
  /** How many more Obstacles must be cleared before it can be tried. */
  toClear: number;
  /** The lives that it would cost now: one for each uncleared Obstacle. */
  lives: number;
  /** Why it can no longer be reached, if it cannot. */
  outOfReach?: 'lost' | 'blocked' | 'too-few-alive';
}

export function standingOf(state: State, { obstacles, lost }: SurvivalOption): Standing {
  const count = (status: ObstacleStatus): number => obstacles.filter((obstacle) => obstacle.status === status).length;
  const toClear = Math.max(0, Math.ceil(obstacles.length / 2) - count('cleared'));
  const mostAlive = (state.ruleSet.newCharacters ? present(state) : living(state)).length;
  const standing = { toClear, lives: obstacles.length - count('cleared') };
  if (lost) return { ...standing, outOfReach: 'lost' };
  if (count('open') < toClear) return { ...standing, outOfReach: 'blocked' };
  return count('blocked') >= mostAlive ? { ...standing, outOfReach: 'too-few-alive' } : standing;
}

/** The Survival Options that are not out of reach, however much is left to clear. */
export const openOptions = (state: State): SurvivalOption[] =>
  state.survival.filter((option) => !standingOf(state, option).outOfReach);

export function checkFinal(state: State, option: SurvivalOption): Refusal | undefined {
  const { toClear, lives, outOfReach } = standingOf(state, option);
  const alive = living(state).length;
  if (outOfReach)
    return refuse('out-of-reach', msg('“{option}” can no longer be reached.', { option: optionName(option) }));
  if (toClear)
    return refuse(
      'not-attainable',
      msg('Clear {count, plural, one {# more Obstacle} other {# more Obstacles}} before the final Challenge.', {
        count: toClear,
      }),
    );
  if (alive > lives) return undefined;
  return refuse(
    'too-costly',
    msg('It would cost {count, plural, one {# life} other {# lives}}, with {alive} alive. Clear more first.', {
      count: lives,
      alive,
    }),
  );
}

export function openObstacles(state: State): Obstacle[] {
  const onTheWayOut = state.survival.flatMap(({ lost, obstacles }) => (lost ? [] : obstacles));
  return [...onTheWayOut.filter(({ status }) => status === 'open'), ...openGoalObstacles(state)];
}

export function obstacleAdders(state: State, narrator: string): Player[] {
  const players = present(state);
  const seat = players.findIndex((player) => player.id === narrator);
  const others = [...players.slice(seat + 1), ...players.slice(0, seat)];
  if (state.ruleSet.obstaclesFrom === 'everyone') return others;
  return others.filter((_, place) => place === 0 || place === others.length - 1);
}

const NewObstacle = v.object({ name: Phrase, by: v.optional(Id), opposes: v.optional(Id) });

export function writeObstacle(state: State, option: SurvivalOption, obstacle: v.InferOutput<typeof NewObstacle>): void {
  assertExists(state, playerOf, obstacle.by);
  assertExists(state, characterOf, obstacle.opposes);
  option.obstacles.push({ ...obstacle, id: `${option.id}.${option.obstacles.length + 1}`, status: 'open' });
}

export function writeOption(state: State, name: string): SurvivalOption {
  const option = { id: `o${state.survival.length + 1}`, name, obstacles: [], lost: false };
  state.survival.push(option);
  return option;
}

/** Semicolons part them, since an Obstacle may have commas of its own. */
function obstacleList([first = '', ...rest]: string[]): Message | string {
  return rest.reduce<Message | string>(
    (before, next) => msg(/* Joins Obstacles in a list. */ '{before}; {next}', { before, next }),
    first,
  );
}

export const optionRevealed = event('option-revealed', {
  fields: { narrator: Id, name: Phrase, obstacles: listOf(NewObstacle, MOST.seats) },
  apply(state, { narrator, name, obstacles }) {
    assertExists(state, playerOf, narrator);
    const option = writeOption(state, name);
    for (const obstacle of obstacles) writeObstacle(state, option, obstacle);
  },
  line({ narrator, name, obstacles }, state) {
    const named = obstacleList(obstacles.flatMap((obstacle) => obstacle.name || []));
    const values = { name: nameOf(state, narrator), option: name, count: obstacles.length, obstacles: named };
    if (name) {
      return named
        ? msg(
            '{name} reveals a Survival Option: “{option}”, with {count, plural, one {# Obstacle} other {# Obstacles}}: {obstacles}.',
            values,
          )
        : msg(
            '{name} reveals a Survival Option: “{option}”, with {count, plural, one {# Obstacle} other {# Obstacles}}.',
            values,
          );
    }
    return named
      ? msg(
          '{name} reveals a Survival Option, with {count, plural, one {# Obstacle} other {# Obstacles}}: {obstacles}.',
          values,
        )
      : msg('{name} reveals a Survival Option, with {count, plural, one {# Obstacle} other {# Obstacles}}.', values);
  },
  label: () => msg(/* Follows “Undo”. */ 'the Survival Option'),
});

/** `obstacles` are their words, by the player who adds each. `tie` is whose stands against which character's first Goal. */
export const revealOption = command({
  fields: {
    name: v.optional(FreeText),
    obstacles: v.optional(v.record(Id, FreeText)),
    tie: v.object({ by: Id, opposes: Id }),
  },
  from: 'room',
  decide(step, { name = '', obstacles = {}, tie }) {
    const { state } = step;
    const early = unlessOwed(state, 'option');
    if (early) return early;
    const narrator = singledOut(state);
    if (!narrator) return refuse('tied', msg('Roll off first, to find the narrator.'));
    const adders = obstacleAdders(state, narrator);
    if (!byId(adders, tie.by))
      return refuse('no-tie', msg('One of the Obstacles must oppose a character’s first Goal.'));
    step.add(
      optionRevealed({
        narrator,
        name: tidy(name),
        obstacles: adders.map(({ id }) => ({
          name: tidy(obstacles[id] ?? ''),
          by: id,
          opposes: id === tie.by ? tie.opposes : undefined,
        })),
      }),
    );
    advancePoint(step);
    return unlessAlive(characterOf(state, tie.opposes));
  },
});

export const obstacleSettled = event('obstacle-settled', {
  fields: { obstacle: Id, status: ObstacleStatus },
  apply(state, { obstacle, status }) {
    obstacleOf(state, obstacle).status = status;
  },
  line({ obstacle, status }, state) {
    const values = { obstacle: obstacleName(state, obstacleOf(state, obstacle)) };
    return {
      open: msg('“{obstacle}” is open.', values),
      cleared: msg('“{obstacle}” is cleared.', values),
      blocked: msg('“{obstacle}” is blocked.', values),
    }[status];
  },
});

export const optionLost = event('option-lost', {
  fields: { option: Id },
  apply(state, { option }) {
    optionOf(state, option).lost = true;
  },
  line: ({ option }, state) =>
    msg(/* A Survival Option. */ '“{option}” is lost.', { option: optionName(optionOf(state, option)) }),
});

export const optionReached = event('option-reached', {
  fields: { option: Id, lives: whole(0, MOST.threats) },
  apply(state, { option, lives }) {
    state.finale = { option: optionOf(state, option).id, lives };
  },
  line({ option, lives }, state) {
    const name = optionName(optionOf(state, option));
    return lives
      ? msg('“{option}” is reached, at the price of {count, plural, one {# life} other {# lives}}.', {
          option: name,
          count: lives,
        })
      : msg('“{option}” is reached.', { option: name });
  },
});

/** What a settled Challenge does to its Obstacle, its Goal, its Survival Option or its Tension Point. */
export function settleNeed(
  step: Step<State>,
  { kind, obstacle, option, goal }: Challenge,
  { needMet, result }: Verdict,
): void {
  if (obstacle) {
    const was = obstacleOf(step.state, obstacle).status;
    step.add(obstacleSettled({ obstacle, status: needMet ? 'cleared' : 'blocked' }));
    settleGoal(step, obstacle, was);
  }
  if (goal && needMet && !assetOf(step.state, goal).achieved) step.add(goalMarked({ asset: goal, achieved: true }));
  if (kind === 'code-red' || kind === 'zero') advancePoint(step, { skipOption: kind === 'zero' && !needMet });
  if (!option) return;
  const { lives } = standingOf(step.state, optionOf(step.state, option));
  if (needMet) step.add(optionReached({ option, lives: Math.max(0, lives - (result === 'sacrifice' ? 1 : 0)) }));
  else step.add(optionLost({ option }));
}
