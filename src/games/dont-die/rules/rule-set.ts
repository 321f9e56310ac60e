import * as v from 'valibot';
import { listOf, whole } from '../../../engine';
import { MOST, type Sides } from './fields';

export const MODES = ['normal', 'hardcore'] as const;
export type Mode = (typeof MODES)[number];

export const POINT_STEPS = ['danger', 'tally', 'code-red', 'zero', 'option'] as const;
export type PointStep = (typeof POINT_STEPS)[number];

/** Saves name options by these ids, so none may ever be changed or taken out. */
export const OPTION_IDS = [
  'long-clock',
  'neighbours-only',
  'last-ditch',
  'charges-add-dice',
  'unfinished-business',
  'fresh-blood',
  'secret-factions',
  'open-factions',
  'goal-obstacles',
  'faction-goals',
] as const;
export type OptionId = (typeof OPTION_IDS)[number];

/** How this table plays, as its log records it. The rules never ask which mode or option set a value. */
export const RuleSet = v.object({
  clockStart: whole(1, MOST.minutes),
  assetsForMinutes: v.boolean(),
  fears: v.boolean(),
  pointSteps: listOf(v.picklist(POINT_STEPS), POINT_STEPS.length),
  obstaclesFrom: v.picklist(['everyone', 'neighbours']),
  lastDitch: v.boolean(),
  burntCharge: v.picklist(['rerolls', 'adds-a-die']),
  goalsAreDangers: v.boolean(),
  newCharacters: v.boolean(),
  factions: v.optional(v.picklist(['secret', 'open'])),
  goalObstacles: v.optional(v.boolean()),
  /** It has no effect without `factions`. */
  factionGoals: v.optional(v.boolean()),
});
/** Only the lab sets a `threshold`. The schema leaves it out, so that no stored game can have one. */
export type RuleSet = v.InferOutput<typeof RuleSet> & { threshold?: number };

// Only decisions read the tables below. They log what they read, so a change here reaches no move already made.

const NORMAL: RuleSet = {
  clockStart: 12,
  assetsForMinutes: true,
  fears: false,
  pointSteps: ['danger', 'zero', 'option'],
  obstaclesFrom: 'everyone',
  lastDitch: false,
  burntCharge: 'rerolls',
  goalsAreDangers: false,
  newCharacters: false,
  goalObstacles: false,
};

export const MODE_RULES: Record<Mode, RuleSet> = {
  normal: NORMAL,
  hardcore: { ...NORMAL, assetsForMinutes: false, fears: true, pointSteps: [...POINT_STEPS] },
};

export const OPTION_RULES: Record<OptionId, Partial<RuleSet>> = {
  'long-clock': { clockStart: 20 },
  'neighbours-only': { obstaclesFrom: 'neighbours' },
  'last-ditch': { lastDitch: true },
  'charges-add-dice': { burntCharge: 'adds-a-die' },
  'unfinished-business': { goalsAreDangers: true },
  'fresh-blood': { newCharacters: true },
  'secret-factions': { factions: 'secret' },
  'open-factions': { factions: 'open' },
  'goal-obstacles': { goalObstacles: true },
  'faction-goals': { factionGoals: true },
};

/** The first die of a best Asset, a first Goal, any Asset gained without minutes, and a player's Hero die. */
export const STARTING_DICE: Record<'best' | 'goal' | 'gained' | 'hero', Sides> = {
  best: 10,
  goal: 8,
  gained: 6,
  hero: 6,
};

export function ruleSetOf(mode: Mode, options: readonly OptionId[]): RuleSet {
  return Object.assign({}, MODE_RULES[mode], ...options.map((option) => OPTION_RULES[option]));
}

/** A game's own rule set with one option switched. The values that the option does not govern stay. */
export function withOption(ruleSet: RuleSet, mode: Mode, option: OptionId, on: boolean): RuleSet {
  const source = on ? OPTION_RULES[option] : MODE_RULES[mode];
  const governed = Object.entries(source).filter(([rule]) => rule in OPTION_RULES[option]);
  return { ...ruleSet, ...Object.fromEntries(governed) };
}
