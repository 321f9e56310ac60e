import * as v from 'valibot';
import { byId, FreeText, Id, msg, refuse, type Step, tidy, whole } from '../../../engine';
import { moveClock } from './clock';
import { checkDangerName, coreDangers, situationalDangers, thresholdOf, writeDanger } from './dangers';
import { gameEnded } from './endings';
import { MOST, Name } from './fields';
import { dangerOf, nameOf } from './lookup';
import { unlessOwed } from './owed';
import { POINT_STEPS } from './rule-set';
import { doomLimit } from './seats';
import { command, type Danger, event, type State } from './state';

export const pointFellDue = event('point-fell-due', {
  fields: {},
  apply(state) {
    state.pointDue = true;
  },
  line: (_, state) =>
    state.point
      ? msg('The Clock has run out: a Tension Point, once this one is over.')
      : msg('The Clock has run out: a Tension Point.'),
  cue: () => ({ sound: 'klaxon', rank: 2 }),
});

/** The Clock is read only between Challenges, so a Boon can still lift it off 0. */
export function pointFallsDue({ clock, pointDue, challenge, preparing, finale }: State): boolean {
  return clock === 0 && !pointDue && !challenge && !preparing && !finale;
}

export const pointMovedOn = event('point-moved-on', {
  fields: { step: v.optional(v.picklist(POINT_STEPS)) },
  apply(state, { step }) {
    state.point = step && { step };
  },
});

export const startingDangers = (state: State): Danger[] => coreDangers(state).filter((danger) => danger.starting);

export function advancePoint(step: Step<State>, { skipOption = false } = {}): undefined {
  const { point, ruleSet } = step.state;
  const later = ruleSet.pointSteps.slice(point ? ruleSet.pointSteps.indexOf(point.step) + 1 : 0);
  const skipped = [skipOption && 'option', startingDangers(step.state).length === 0 && 'tally'];
  step.add(pointMovedOn({ step: later.find((step) => !skipped.includes(step)) }));
}

export const tensionRose = event('tension-rose', {
  fields: { to: whole(2, MOST.seats + 1) },
  apply(state, { to }) {
    Object.assign(state, { tension: to, pointDue: false, previous: undefined, interrupted: undefined });
  },
  line: ({ to }) => msg('Tension rises to {tension}.', { tension: to }),
  label: ({ to }) => msg(/* Follows “Undo”. */ 'Tension {tension}', { tension: to }),
});

/** How a Tension Point begins, or the doom that comes in its place. */
export function beginPoint(step: Step<State>): undefined {
  const { state } = step;
  step.add(tensionRose({ to: state.tension + 1 }));
  if (step.state.tension > doomLimit(state)) return step.add(gameEnded({ ending: 'doom' }));
  moveClock(step, state.ruleSet.clockStart, 'reset');
  return advancePoint(step);
}

export const raiseTension = command({
  fields: {},
  from: 'room',
  decide: (step) => unlessOwed(step.state, 'point') ?? beginPoint(step),
});

export const dangerTurnedCore = event('danger-turned-core', {
  fields: { danger: Id },
  apply(state, { danger }) {
    dangerOf(state, danger).core = true;
  },
  line: ({ danger }, state) => msg('“{danger}” becomes a Core Danger.', { danger: nameOf(state, danger) }),
  label: () => msg(/* Follows “Undo”. */ 'the new Core Danger'),
});

export const coreDangerAdded = event('core-danger-added', {
  fields: { name: Name },
  apply: (state, { name }) => writeDanger(state, name, true),
  line: ({ name }) => msg('A new Core Danger: “{danger}”.', { danger: name }),
  label: () => msg(/* Follows “Undo”. */ 'the new Core Danger'),
});

export const addCoreDanger = command({
  fields: { danger: v.optional(Id), name: v.optional(FreeText) },
  from: 'room',
  decide(step, { danger, name = '' }) {
    const { state } = step;
    const early = unlessOwed(state, 'danger');
    if (early) return early;
    const known = situationalDangers(state);
    if (known.length) {
      if (!danger || !byId(known, danger))
        return refuse('pick-situational', msg('Pick the Situational Danger that turns Core.'));
      step.add(dangerTurnedCore({ danger }));
    } else {
      const unfit = checkDangerName(state, name);
      if (unfit) return unfit;
      step.add(coreDangerAdded({ name: tidy(name) }));
    }
    return advancePoint(step);
  },
});

export const dangerTallied = event('danger-tallied', {
  fields: { danger: Id, tallies: whole(1, MOST.tallies) },
  apply(state, { danger, tallies }) {
    dangerOf(state, danger).tallies = tallies;
  },
  line: ({ danger, tallies }, state) =>
    msg('“{danger}” takes a tally, and now needs {difficulty} or more.', {
      danger: nameOf(state, danger),
      difficulty: thresholdOf(state) + tallies,
    }),
  label: () => msg(/* Follows “Undo”. */ 'the tally'),
});

export const tallyDanger = command({
  fields: { danger: v.optional(Id) },
  from: 'room',
  decide(step, { danger }) {
    const { state } = step;
    const early = unlessOwed(state, 'tally');
    if (early) return early;
    const starting = startingDangers(state);
    const target = byId(starting, danger);
    if (target) step.add(dangerTallied({ danger: target.id, tallies: Math.min(MOST.tallies, target.tallies + 1) }));
    else if (starting.length) return refuse('not-starting', msg('Pick one of the starting Core Dangers.'));
    return advancePoint(step);
  },
});
