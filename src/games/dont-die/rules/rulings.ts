import * as v from 'valibot';
import { Id, listed, listOf, msg, refuse, whole } from '../../../engine';
import { OPTION_NAMES } from '../content/terms';
import { died, resumeChallenge } from './characters';
import { Minutes, MOST, Sides } from './fields';
import { characterOf, nameOf, playerOf } from './lookup';
import { gameIsOver } from './owed';
import { OPTION_IDS, RuleSet, withOption } from './rule-set';
import { theRuling } from './ruling-words';
import { bringBack, doomLimit } from './seats';
import { command, event } from './state';
import { v1RuleSet } from './version-1';

export const clockRuled = event('clock-ruled', {
  fields: { to: Minutes, pointDue: v.optional(v.boolean()) },
  apply(state, { to, pointDue = state.pointDue && to === 0 }) {
    Object.assign(state, { clock: to, pointDue });
  },
  line({ to, pointDue }, { clock }) {
    if (to !== clock) return msg('Table ruling: the Clock goes from {from} to {to}.', { from: clock, to });
    return pointDue
      ? msg('Table ruling: a Tension Point is waiting.')
      : msg('Table ruling: no Tension Point is waiting.');
  },
  label: theRuling,
});

export const tensionRuled = event('tension-ruled', {
  fields: { to: whole(1, MOST.seats) },
  apply(state, { to }) {
    state.tension = to;
  },
  line: ({ to }, { tension }) => msg('Table ruling: Tension goes from {from} to {to}.', { from: tension, to }),
  label: theRuling,
});

export const heroPoolRuled = event('hero-pool-ruled', {
  fields: { dice: listOf(Sides, MOST.heroDice) },
  apply(state, { dice }) {
    state.heroPool = [...dice];
  },
  line({ dice }) {
    const pool = listed(dice.map((sides) => msg(/* A die, by its number of sides. */ 'd{sides}', { sides })));
    return dice.length
      ? msg('Table ruling: the Hero Pool is now {dice}.', { dice: pool })
      : msg('Table ruling: the Hero Pool is now empty.');
  },
  label: theRuling,
});

const Meters = v.partial(
  v.object({
    clock: v.number(),
    tension: v.number(),
    heroPool: listOf(Sides, MOST.heroDice),
    /** Whether a Tension Point is waiting. Left out, taking the Clock off 0 calls one off. */
    pointDue: v.boolean(),
  }),
);
export type Meters = v.InferInput<typeof Meters>;

export const ruleMeters = command({
  fields: Meters.entries,
  from: 'room',
  decide({ state, add }, meters) {
    const { clock = state.clock, tension = state.tension, heroPool = state.heroPool } = meters;
    const { pointDue = state.pointDue && (state.clock > 0 || clock === 0) } = meters;
    const { clockStart } = state.ruleSet;
    if (clock < 0 || clock > clockStart)
      return refuse('out-of-range', msg('The Clock runs from 0 to {most}.', { most: clockStart }));
    if (tension < 1 || tension > doomLimit(state)) {
      return refuse('out-of-range', msg('Tension runs from 1 to {most}.', { most: doomLimit(state) }));
    }
    const samePool = heroPool.toSorted().join() === state.heroPool.toSorted().join();
    if (clock !== state.clock || pointDue !== state.pointDue) add(clockRuled({ to: clock, pointDue }));
    if (tension !== state.tension) add(tensionRuled({ to: tension }));
    return samePool ? undefined : add(heroPoolRuled({ dice: heroPool }));
  },
});

export const revived = event('revived', {
  // `away`: the player has left, so the character lives on outside the story. `resumes`: play goes on where it stopped.
  fields: { who: Id, away: v.optional(v.boolean()), resumes: v.optional(v.boolean()) },
  apply(state, { who, away = false, resumes }) {
    const character = characterOf(state, who);
    const { fate } = character;
    if (fate && fate.cause !== 'left') state.liftedDeaths = { ...state.liftedDeaths, [who]: fate };
    character.fate = away ? { cause: 'left', threats: [] } : undefined;
    playerOf(state, character.player).left = away;
    if (!resumes) return;
    state.ending = undefined;
    resumeChallenge(state, who);
  },
  line: ({ who, away }, state) =>
    away
      ? msg('Table ruling: {name} is alive, and out of the story.', { name: nameOf(state, who) })
      : msg('Table ruling: {name} is alive and back in the story.', { name: nameOf(state, who) }),
  label: theRuling,
});

export const ruleLife = command({
  fields: { who: Id, alive: v.boolean() },
  from: 'room',
  decide(step, { who, alive }) {
    const { state } = step;
    const { fate, player } = characterOf(state, who);
    const away = playerOf(state, player).left;
    // Only the ending that a death brought can be ruled away with it.
    if (state.ending && (state.ending !== 'all-dead' || !alive || away)) return gameIsOver();
    if (!alive) {
      const death = state.liftedDeaths?.[who] ?? { cause: 'ruling', threats: [] };
      return fate && fate.cause !== 'left' ? undefined : step.add(died({ who, ...death, byRuling: true }));
    }
    if (fate?.cause === 'left') return bringBack(step, player);
    return fate ? step.add(revived({ who, away, resumes: !away })) : undefined;
  },
});

/** The rest shape the start of a game: the length of its Clock, and the slips that are dealt. */
export const SWITCHABLE_OPTIONS = OPTION_IDS.filter((option) => !/clock|faction/.test(option));

export const optionSwitched = event('option-switched', {
  fields: { option: v.picklist(SWITCHABLE_OPTIONS), on: v.boolean(), ruleSet: v.optional(RuleSet) },
  apply(state, { option, on, ruleSet }) {
    state.options = [...state.options.filter((other) => other !== option), ...(on ? [option] : [])];
    state.ruleSet = structuredClone(ruleSet ?? v1RuleSet(state.mode, state.options));
  },
  line: ({ option, on }) =>
    on
      ? msg('Table ruling: {option} is on.', { option: OPTION_NAMES[option].name })
      : msg('Table ruling: {option} is off.', { option: OPTION_NAMES[option].name }),
  label: theRuling,
});

export const switchOption = command({
  fields: { option: v.picklist(OPTION_IDS), on: v.boolean() },
  from: 'room',
  decide({ state, add }, { option, on }) {
    if (!SWITCHABLE_OPTIONS.includes(option))
      return refuse('at-setup', msg('{option} can be chosen only at setup.', { option: OPTION_NAMES[option].name }));
    if (state.options.includes(option) === on) return undefined;
    return add(optionSwitched({ option, on, ruleSet: withOption(state.ruleSet, state.mode, option, on) }));
  },
});
