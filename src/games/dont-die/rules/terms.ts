import * as v from 'valibot';
import { byId, FreeText, Id, listOf, msg, type Refusal, refuse, tidy } from '../../../engine';
import { checkDangerName, coreDangers, nextDangerId, thresholdOf } from './dangers';
import { ChallengeKind, Ids, MOST, type Stakes } from './fields';
import { isBeyondOneNeed } from './goals';
import { characterOf, dangerOf, firstGoalOf, living, obstacleOf, optionOf, othersThan } from './lookup';
import { type Owed, unlessAlive, unlessOwed } from './owed';
import { singledOut } from './roll-off';
import type { Asset, Danger, State } from './state';
import { checkFinal } from './survival';

/** A Challenge as the Challenger puts it. */
export const Terms = v.object({
  kind: ChallengeKind,
  who: Id,
  challenger: v.optional(Id),
  need: v.optional(FreeText),
  obstacle: v.optional(Id),
  /** The Survival Option of a final Challenge. */
  option: v.optional(Id),
  /** A living character's Goal, as the Need. */
  goal: v.optional(Id),
  dangers: Ids,
  /** The names of new Situational Dangers. */
  fresh: v.optional(listOf(FreeText, MOST.threats)),
  /** The characters who interfere. */
  rivals: v.optional(Ids),
  fear: v.optional(v.boolean()),
});
export type Terms = v.InferInput<typeof Terms>;

const DUE: Record<ChallengeKind, Owed[]> = {
  plain: ['play', 'intro'],
  intro: ['intro'],
  zero: ['zero'],
  'code-red': ['code-red'],
  final: ['play'],
};

export const checkKindDue = (state: State, kind: ChallengeKind): Refusal | undefined => unlessOwed(state, ...DUE[kind]);

export interface DangerLimits {
  leastCore: number;
  most: number;
  /** How many of them must be new. */
  leastFresh: number;
}

export function dangerLimits(state: State, kind: ChallengeKind): DangerLimits {
  const cores = coreDangers(state);
  const leastCore = Math.min(state.tension, cores.filter((danger) => !checkDanger(danger, kind)).length);
  if (kind === 'intro') return { leastCore, most: leastCore + 1, leastFresh: 1 };
  return { leastCore, most: kind === 'code-red' ? leastCore : Math.max(1, cores.length), leastFresh: 0 };
}

export const suggestedForFinal = (state: State): number =>
  Math.min(state.tension + 2, dangerLimits(state, 'final').most);

export interface DangerGuide {
  fewest: number;
  most: number;
  /** From this many on, a Challenge is for a big moment. */
  hard: number;
}

/** The rulebook suggests 2 to 4 Dangers at first. The range rises with Tension, as far as the limits allow. */
export function dangerGuide(state: State, kind: ChallengeKind): DangerGuide {
  const { most } = dangerLimits(state, kind);
  const hard = state.tension + 3;
  return { fewest: Math.min(state.tension + 1, most), most: Math.min(hard, most), hard };
}

/** The Goals that can be a Need. Anyone may roll for them, not only their owner. */
export function goalsToPursue(state: State): Asset[] {
  const isOpen = ({ kind, lost, achieved, forfeited }: Asset): boolean =>
    kind === 'goal' && !lost && !achieved && !forfeited;
  return living(state).flatMap((who) =>
    who.assets.filter((goal) => isOpen(goal) && !isBeyondOneNeed(state, who, goal)),
  );
}

/** Why a known Danger cannot be in this kind of Challenge, if it cannot. */
export function checkDanger({ name, core, locked, removed }: Danger, kind: ChallengeKind): Refusal | undefined {
  if (removed) return refuse('removed', msg('“{danger}” is gone for good.', { danger: name }));
  if (kind === 'code-red') return core ? undefined : refuse('core-only', msg('A Code Red has Core Dangers only.'));
  if (locked)
    return refuse('locked', msg('“{danger}” is locked until the scene ends or someone dies.', { danger: name }));
  return kind === 'intro' && !core ? refuse('new-only', msg('An intro takes a new Situational Danger.')) : undefined;
}

export function unfinishedGoals(state: State, kind: ChallengeKind): Asset[] {
  if (kind !== 'final' || !state.ruleSet.goalsAreDangers) return [];
  return living(state)
    .map(firstGoalOf)
    .filter((goal) => !goal.achieved);
}

/** Why this character cannot be the one who rolls, if they cannot. */
export function checkRoller(state: State, kind: ChallengeKind, who: string): Refusal | undefined {
  const character = characterOf(state, who);
  if (character.fate) return unlessAlive(character);
  if (kind === 'intro' && !state.intros.includes(who)) {
    return refuse('introduced', msg('{name} has had an intro scene.', { name: character.name }));
  }
  if (kind === 'code-red' && singledOut(state) !== who) {
    return refuse('not-singled-out', msg('A Code Red falls on the living character with the most Failure marks.'));
  }
  return undefined;
}

function checkDangers(state: State, terms: Terms): Refusal | undefined {
  const { kind, dangers, fresh = [], rivals = [] } = terms;
  const chosen = dangers.map((id) => dangerOf(state, id));
  const unfit =
    chosen.map((danger) => checkDanger(danger, kind)).find(Boolean) ??
    fresh.map((name, place) => checkDangerName(state, name, fresh.slice(0, place))).find(Boolean);
  if (unfit) return unfit;
  if (new Set([...dangers, ...rivals]).size < dangers.length + rivals.length) {
    return refuse('repeated-danger', msg('Each Danger counts once.'));
  }
  const { leastCore, most, leastFresh } = dangerLimits(state, kind);
  const cores = chosen.filter((danger) => danger.core).length;
  if (cores < leastCore) {
    const count = leastCore - cores;
    return refuse(
      'too-few-core',
      cores
        ? msg('Too few Core Dangers: pick {count, plural, other {# more}}.', { count })
        : msg('Too few Core Dangers: pick {count}.', { count }),
    );
  }
  if (fresh.length < leastFresh) return refuse('needs-new', msg('An intro needs one new Situational Danger.'));
  if (dangers.length + fresh.length > most) {
    return refuse(
      'too-many-dangers',
      msg('This Challenge takes at most {count, plural, one {# Danger} other {# Dangers}}.', { count: most }),
    );
  }
  return dangers.length + fresh.length + rivals.length
    ? undefined
    : refuse('no-danger', msg('Pick at least one Danger.'));
}

function checkRivals(state: State, { kind, who, rivals = [] }: Terms): Refusal | undefined {
  if (rivals.length && kind === 'code-red') return refuse('core-only', msg('A Code Red has Core Dangers only.'));
  if (rivals.includes(who)) return refuse('own-rival', msg('Characters cannot interfere with themselves.'));
  return rivals.map((id) => unlessAlive(characterOf(state, id))).find(Boolean);
}

function checkNeed(state: State, { kind, obstacle, option, goal }: Terms): Refusal | undefined {
  if (kind === 'final') {
    const unreachable = option
      ? checkFinal(state, optionOf(state, option))
      : refuse('no-option', msg('Pick a Survival Option.'));
    if (unreachable) return unreachable;
  }
  if ((obstacle || goal) && kind !== 'plain') return refuse('own-need', msg('This Challenge has a Need of its own.'));
  if (obstacle && goal) return refuse('two-needs', msg('The Need is an Obstacle or a Goal, not both.'));
  if (goal && !byId(goalsToPursue(state), goal)) {
    return refuse('goal-closed', msg('Only a living character’s open Goal can be the Need.'));
  }
  if (!obstacle) return undefined;
  return obstacleOf(state, obstacle).status === 'open'
    ? undefined
    : refuse('not-open', msg('That Obstacle is not open.'));
}

export function checkTerms(state: State, terms: Terms): Refusal | undefined {
  const { kind, who, challenger, fear } = terms;
  const early = checkKindDue(state, kind) ?? checkRoller(state, kind, who);
  if (early) return early;
  if (challenger && !byId(othersThan(state, characterOf(state, who)), challenger)) {
    return refuse('own-challenge', msg('The Challenger must be another player at the table.'));
  }
  if (fear && !state.ruleSet.fears) return refuse('no-fears', msg('Fears count in Hardcore only.'));
  return checkNeed(state, terms) ?? checkDangers(state, terms) ?? checkRivals(state, terms);
}

/** The terms with every difficulty worked out. New Dangers have the ids that they are about to get. */
export function stakesOf(state: State, terms: Terms): Stakes {
  const { kind, who, challenger, need = '', obstacle, option, goal, dangers, fresh = [], rivals = [], fear } = terms;
  const baseDifficulty = thresholdOf(state) + (fear ? 1 : 0);
  const threats = [
    ...dangers,
    ...fresh.map((_, place) => nextDangerId(state, place)),
    ...rivals,
    ...unfinishedGoals(state, kind).map((goal) => goal.id),
  ].map((id) => ({ id, difficulty: baseDifficulty + (byId(state.dangers, id)?.tallies ?? 0) }));
  const final = kind === 'final' ? option : undefined;
  return { kind, who, challenger, need: tidy(need), obstacle, option: final, goal, threats, baseDifficulty };
}
