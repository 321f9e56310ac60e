/** Table rulings that bring a game to its end in time: days that are skipped, and one last day. */

import { Id, msg, refuse, type Step, whole } from '../../../engine';
import { isSkippedNight, keepLastCard, startDay } from './clock';
import { checkNothingOwed } from './ending';
import { Day, MOST_DAYS, NO_FIELDS } from './fields';
import { command, event, type State } from './state';
import { expireSetAside } from './ties';

export const MOST_SKIPS = 9;
const Skips = whole(1, MOST_SKIPS);

export const skipsRuled = event('skips-ruled', {
  fields: { count: Skips },
  apply(state, { count }) {
    state.landing = { ...state.landing, skips: count };
  },
  line: ({ count }) =>
    msg(
      'Table ruling: {count, plural, one {the next day is} other {the next # days are}} skipped, but for the rations.',
      {
        count,
      },
    ),
  label: () => msg(/* Follows "Undo". */ 'skipping days'),
});

export const daySkipped = event('day-skipped', {
  fields: { day: Day, night: Id },
  apply(state, { day, night }) {
    keepLastCard(state);
    Object.assign(state, { phase: 'rations', day, daysPassed: day, night, card: undefined, supper: undefined });
    state.landing = { ...state.landing, skips: Math.max(0, (state.landing?.skips ?? 0) - 1), skippedNight: night };
    expireSetAside(state);
  },
  line: ({ day }) => msg('Day {day} is skipped, and counts as passed.', { day }),
  label: ({ day }) => msg(/* Follows "Undo". */ 'skipping day {day}', { day }),
  cue: ({ day }) => ({ banner: { icon: 'skip', words: msg('Day {day} passes', { day }) } }),
});

export const nightSkipped = event('night-skipped', {
  fields: NO_FIELDS,
  apply(state) {
    state.phase = 'dawn';
  },
});

export const lastDayRuled = event('last-day-ruled', {
  fields: NO_FIELDS,
  apply(state) {
    state.landing = { ...state.landing, last: 'coming' };
  },
  line: (_, { phase, landing }) =>
    phase === 'day' && !landing?.skips
      ? msg('Table ruling: this day is the last.')
      : msg('Table ruling: the next day that is played is the last.'),
  label: () => msg(/* Follows "Undo". */ 'calling the last day'),
  cue: () => ({ banner: { icon: 'flag', words: msg('One last day') } }),
});

export const landingDropped = event('landing-dropped', {
  fields: NO_FIELDS,
  apply(state) {
    state.landing = { skippedNight: state.landing?.skippedNight };
  },
  line: () => msg('Table ruling: play goes on, with no day skipped and no last day.'),
  label: () => msg(/* Follows "Undo". */ 'playing on'),
});

type Landed = Pick<State, 'landing'>;

export const isLanding = ({ landing }: Landed): boolean => Boolean(landing?.skips || landing?.last);

/** Whether the running day, or the next to be started, ends the game. */
export const isLastDay = ({ landing }: Landed): boolean => landing?.last === 'coming' && !landing.skips;

function skipIsDue(state: State): boolean {
  const between = state.phase === 'briefing' || state.phase === 'dawn';
  return between && Boolean(state.landing?.skips) && !checkNothingOwed(state);
}

function skipDay(step: Step<State>, now: number): undefined {
  const day = Math.min(MOST_DAYS, step.state.daysPassed + 1);
  step.add(daySkipped({ day, night: `${day}@${now}` }));
}

/** A day that is being played, and its night, go on first. */
export const skipDays = command({
  fields: { count: Skips },
  from: 'room',
  decide(step, { count }, { now }) {
    const refusal = checkNothingOwed(step.state) ?? step.add(skipsRuled({ count }));
    return refusal ?? (skipIsDue(step.state) ? skipDay(step, now) : undefined);
  },
});

/** Starts the next day, or skips it if the table has ruled so. */
export const nextDay = command({
  fields: NO_FIELDS,
  from: 'room',
  decide: (step, sent, world) =>
    skipIsDue(step.state) ? skipDay(step, world.now) : startDay.decide(step, sent, world),
});

/** A skipped day's rations are the ordinary ones, so they work with closed books and real tokens. No card follows. */
export function endSkippedNight(step: Step<State>): void {
  if (step.state.phase === 'harm' && isSkippedNight(step.state)) step.add(nightSkipped({}));
}

export const callLastDay = command({
  fields: NO_FIELDS,
  from: 'room',
  decide: ({ state, add }) =>
    state.landing?.last
      ? refuse('unchanged', msg('The last day has already been called.'))
      : (checkNothingOwed(state) ?? add(lastDayRuled({}))),
});

export const playOn = command({
  fields: NO_FIELDS,
  from: 'room',
  decide: ({ state, add }) =>
    isLanding(state) ? add(landingDropped({})) : refuse('unchanged', msg('That would change nothing.')),
});
