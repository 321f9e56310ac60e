import * as v from 'valibot';
import { Id, listOf, whole } from '../../../engine/fields';
import { refuse } from '../../../engine/game';
import { listed } from '../../../engine/words';
import { OPTION_NAMES } from '../content/terms';
import { died } from './characters';
import type { Decision } from './events';
import { Minutes, MOST, Sides } from './fields';
import { characterOf, playerOf } from './lookup';
import { doomLimit } from './seats';
import { event, type State } from './state';
import { OPTION_IDS, type OptionId, waysOf } from './ways';

export const ruled = (words: string): string => `Table ruling: ${words}.`;
export const theRuling = (): string => 'the table ruling';

export const clockRuled = event(
  'clock-ruled',
  { to: Minutes },
  {
    apply(state, { to }) {
      state.clock = to;
      if (to > 0) state.pointDue = false;
    },
    line: ({ to }, { clock }) => ruled(`the Clock goes from ${clock} to ${to}`),
    label: theRuling,
  },
);

export const tensionRuled = event(
  'tension-ruled',
  { to: whole(1, MOST.seats) },
  {
    apply(state, { to }) {
      state.tension = to;
    },
    line: ({ to }, { tension }) => ruled(`Tension goes from ${tension} to ${to}`),
    label: theRuling,
  },
);

export const heroPoolRuled = event(
  'hero-pool-ruled',
  { dice: listOf(Sides, MOST.heroDice) },
  {
    apply(state, { dice }) {
      state.heroPool = [...dice];
    },
    line: ({ dice }) => ruled(`the Hero Pool is now ${listed(dice.map((sides) => `d${sides}`)) || 'empty'}`),
    label: theRuling,
  },
);

export interface Meters {
  clock?: number;
  tension?: number;
  heroPool?: Sides[];
}

export function ruleMeters(state: State, meters: Meters): Decision {
  const { clock = state.clock, tension = state.tension, heroPool = state.heroPool } = meters;
  const { clockStart } = state.ways;
  if (clock < 0 || clock > clockStart) return refuse('out-of-range', `The Clock runs from 0 to ${clockStart}.`);
  if (tension < 1 || tension > doomLimit(state)) {
    return refuse('out-of-range', `Tension runs from 1 to ${doomLimit(state)}.`);
  }
  const samePool = heroPool.toSorted().join() === state.heroPool.toSorted().join();
  return [
    ...(clock === state.clock ? [] : [clockRuled({ to: clock })]),
    ...(tension === state.tension ? [] : [tensionRuled({ to: tension })]),
    ...(samePool ? [] : [heroPoolRuled({ dice: heroPool })]),
  ];
}

export const revived = event(
  'revived',
  { who: Id },
  {
    apply(state, { who }) {
      const character = characterOf(state, who);
      character.fate = undefined;
      playerOf(state, character.player).left = false;
    },
    line: ({ who }, state) => ruled(`${characterOf(state, who).name} is alive and back in the story`),
    label: theRuling,
  },
);

export function ruleLife(state: State, { who, alive }: { who: string; alive: boolean }): Decision {
  if (alive === !characterOf(state, who).fate) return [];
  return [alive ? revived({ who }) : died({ who, cause: 'ruling', threats: [] })];
}

/** The rest shape the start of a game: the length of its Clock, and the slips that are dealt. */
export const SWITCHABLE_OPTIONS = OPTION_IDS.filter((option) => !/clock|factions/.test(option));

export const optionSwitched = event(
  'option-switched',
  { option: v.picklist(SWITCHABLE_OPTIONS), on: v.boolean() },
  {
    apply(state, { option, on }) {
      state.options = [...state.options.filter((other) => other !== option), ...(on ? [option] : [])];
      state.ways = waysOf(state.mode, state.options);
    },
    line: ({ option, on }) => ruled(`${OPTION_NAMES[option].name} is ${on ? 'on' : 'off'}`),
    label: theRuling,
  },
);

export function switchOption(state: State, { option, on }: { option: OptionId; on: boolean }): Decision {
  if (!SWITCHABLE_OPTIONS.includes(option))
    return refuse('at-setup', `${OPTION_NAMES[option].name} can be chosen only at setup.`);
  return state.options.includes(option) === on ? [] : [optionSwitched({ option, on })];
}
