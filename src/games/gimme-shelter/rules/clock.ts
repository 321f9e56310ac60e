import * as v from 'valibot';
import { clamp, Id, Instant, msg, refuse, required, type Step, sentences, whole } from '../../../engine';
import { checkNothingOwed, endReason } from './ending';
import { Day, DayMinutes, LONGEST_DAY, MOST_DAYS, NO_FIELDS } from './fields';
import { type Clock, command, event, type State } from './state';
import { expireSetAside } from './ties';

export const MINUTE = 60_000;
/** The least time that a day is left with when Undo or Redo has taken the rest. */
const LAST_MOMENT = 10_000;
const LONGEST_CLOCK = 59 * MINUTE;
/** A day that was stretched to the limit can still be given a longer base length. */
const Span = whole(0, LONGEST_CLOCK + LONGEST_DAY * MINUTE);
/** The clock's `extra` when an event was written, which its times include. */
const Extra = v.optional(Span);
const NIGHT = refuse('no-day', msg('No day is running.'));

/** Never more than it had when it was set going, whatever the device's clock says. */
export function timeLeft({ deadline, left }: Clock, now: number): number {
  return deadline === undefined ? left : clamp(deadline - now, 0, left);
}

/** "4:12". It shows 0:00 only once the time is up. */
export function asMinutes(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** What to add to the times in an event, if extra minutes have been undone or redone since it was written. */
function extraSince(clock: Clock, included = 0): number {
  return (clock.extra ?? 0) - included;
}

export const isSkippedNight = ({ night, landing }: Pick<State, 'night' | 'landing'>): boolean =>
  night !== undefined && night === landing?.skippedNight;

/** A night's card is played out on the next day that is not skipped. */
export function keepLastCard(state: State): void {
  if (state.card || !isSkippedNight(state)) state.lastCard = state.card;
}

export const dayStarted = event('day-started', {
  fields: { day: Day, run: Id, length: Span, deadline: Instant },
  apply(state, { day, run, length, deadline }) {
    keepLastCard(state);
    Object.assign(state, { phase: 'day', day, daysPassed: day - 1, card: undefined, supper: undefined });
    state.clock = { run, length, left: length, deadline };
    expireSetAside(state);
  },
  line: ({ day }) => sentences(day === 1 && msg('The door is sealed.'), msg('Day {day} begins.', { day })),
  label: ({ day }) => msg(/* Follows "Undo". */ 'starting day {day}', { day }),
});

/** `unplayed` is the time that was left when the device last saw the day running, before it slept or its clock jumped. */
export const dayEnded = event('day-ended', {
  fields: { run: Id, left: Span, unplayed: v.optional(Span), extra: Extra },
  apply(state, { run }) {
    Object.assign(state, { phase: 'rations', daysPassed: state.day, night: run, clock: undefined });
    if (state.landing?.last && !state.landing.skips) state.landing.last = 'over';
    expireSetAside(state);
  },
  onUndo({ clock }, { run, left, unplayed = 0, extra }) {
    if (clock?.run !== run) return;
    clock.left = Math.max(0, (left || Math.max(MINUTE, unplayed)) + extraSince(clock, extra));
    clock.deadline = undefined;
  },
  line: ({ left }, { day }) =>
    left
      ? msg(/* {time} is minutes and seconds, such as 4:12. */ 'The siren ends day {day}, with {time} still to go.', {
          day,
          time: asMinutes(left),
        })
      : msg('The siren ends day {day}.', { day }),
  label: (_, { day }) => msg(/* Follows "Undo". */ 'ending day {day}', { day }),
  cue: () => ({ effect: { name: 'siren' } }),
});

/** Only older saves hold `extended`. */
const Why = v.picklist(['paused', 'resumed', 'extended', 'refitted', 'corrected']);
type Why = v.InferOutput<typeof Why>;

export const clockSet = event('clock-set', {
  fields: { why: Why, run: Id, length: Span, left: Span, deadline: v.optional(Instant), extra: Extra },
  apply(state, { run, length, left, deadline, extra }) {
    if (state.clock?.run !== run) return;
    const shift = extraSince(state.clock, extra);
    const shifted = (time: number): number => Math.max(0, time + shift);
    state.clock = {
      ...state.clock,
      length: shifted(length),
      left: shifted(left),
      deadline: deadline && shifted(deadline),
    };
  },
  line({ why, run, left }, { clock }) {
    if (clock?.run !== run) return undefined;
    if (why === 'paused')
      return msg(/* {time} is minutes and seconds, such as 4:12. */ 'The day is paused at {time}.', {
        time: asMinutes(left),
      });
    if (why === 'extended') return msg('The day gains a minute.');
    return why === 'resumed' ? msg('The day goes on.') : undefined;
  },
  label: () => msg(/* Follows "Undo". */ 'the timer'),
});

export const dayExtended = event('day-extended', {
  fields: NO_FIELDS,
  apply(state) {
    const clock = required(state.clock, 'a running day');
    for (const time of ['length', 'left', 'extra'] as const) clock[time] = (clock[time] ?? 0) + MINUTE;
    if (clock.deadline !== undefined) clock.deadline += MINUTE;
  },
  line: () => msg('The day gains a minute.'),
  label: () => msg(/* Follows "Undo". */ 'the extra minute'),
});

/** `ruled` marks days that were shortened to end in time, which is part of the game's story. */
const DAY_LENGTH = { minutes: DayMinutes, ruled: v.optional(v.boolean()) };

export const dayLengthSet = event('day-length-set', {
  fields: DAY_LENGTH,
  apply(state, { minutes }) {
    state.options.dayMinutes = minutes;
  },
  line: ({ minutes, ruled }) =>
    ruled
      ? msg('Table ruling: to end in time, a day now lasts {minutes, plural, one {# minute} other {# minutes}}.', {
          minutes,
        })
      : msg('A day now lasts {minutes, plural, one {# minute} other {# minutes}}.', { minutes }),
  label: () => msg(/* Follows "Undo". */ 'the length of a day'),
});

/** The clock runs on `from` that time, or stands still without one. */
function setClock(step: Step<State>, why: Why, { run, length, extra }: Clock, left: number, from?: number): undefined {
  const deadline = from === undefined ? undefined : from + left;
  step.add(clockSet({ why, run, length: Math.max(length, left), left, deadline, extra }));
}

export const startDay = command({
  fields: NO_FIELDS,
  from: 'room',
  decide(step, _, { now }) {
    const { state } = step;
    if (state.phase === 'day') return refuse('day-running', msg('Day {day} has already begun.', { day: state.day }));
    if (state.phase !== 'briefing' && state.phase !== 'dawn') {
      return refuse('night', msg('The night is not over: the rations and the event card come first.'));
    }
    const day = Math.min(MOST_DAYS, state.daysPassed + 1);
    const length = state.options.dayMinutes * MINUTE;
    return (
      checkNothingOwed(state) ?? step.add(dayStarted({ day, run: `${day}@${now}`, length, deadline: now + length }))
    );
  },
});

export const endDay = command({
  fields: NO_FIELDS,
  from: 'room',
  decide(step, _, { now }) {
    const { clock } = step.state;
    if (!clock) return NIGHT;
    const { run, extra } = clock;
    return checkNothingOwed(step.state) ?? step.add(dayEnded({ run, left: timeLeft(clock, now), extra }));
  },
});

/** Does nothing unless the time is up. Once the game is at its end, no further day may pass and change a fate. */
export const expire = command({
  fields: { lastSeen: v.optional(Instant) },
  from: 'host',
  decide(step, { lastSeen }, { now }) {
    const { clock } = step.state;
    if (clock?.deadline === undefined || now < clock.deadline || endReason(step.state)) return undefined;
    const { run, extra } = clock;
    const unplayed = Math.round(timeLeft(clock, lastSeen ?? now));
    return step.add(dayEnded({ run, left: 0, unplayed: unplayed > MINUTE ? unplayed : undefined, extra }));
  },
});

/** Anyone may send it, because the stop button does. */
export const pause = command({
  fields: NO_FIELDS,
  from: 'anyone',
  track: 'clock',
  decide(step, _, { now }) {
    const { clock } = step.state;
    if (!clock) return NIGHT;
    return clock.deadline === undefined ? undefined : setClock(step, 'paused', clock, timeLeft(clock, now));
  },
});

export const resume = command({
  fields: NO_FIELDS,
  from: 'room',
  track: 'clock',
  decide(step, _, { now }) {
    const { clock } = step.state;
    if (!clock) return NIGHT;
    return clock.deadline === undefined ? setClock(step, 'resumed', clock, clock.left || LAST_MOMENT, now) : undefined;
  },
});

/** Undo and Redo can move the deadline into the past. The day then waits, so that they never sound the siren. */
export const holdSiren = command({
  fields: NO_FIELDS,
  from: 'host',
  track: 'clock',
  decide(step, _, { now }) {
    const { clock } = step.state;
    if (clock?.deadline === undefined || timeLeft(clock, now) >= LAST_MOMENT) return undefined;
    return setClock(step, 'paused', clock, LAST_MOMENT);
  },
});

export const extend = command({
  fields: NO_FIELDS,
  from: 'room',
  decide(step, _, { now }) {
    const { clock } = step.state;
    if (!clock) return NIGHT;
    if (clock.length + MINUTE > LONGEST_CLOCK)
      return refuse('day-length', msg('A day cannot be stretched to an hour.'));
    step.add(dayExtended({}));
    // If the time ran out without ending the day, the minute counts from now.
    const overdue = clock.deadline !== undefined && clock.deadline < now;
    return overdue ? setClock(step, 'corrected', step.state.clock ?? clock, MINUTE, now) : undefined;
  },
});

/** For a device whose clock was changed: the day goes on from the time that it had left. */
export const correctClock = command({
  fields: { left: v.pipe(v.number(), v.minValue(-8.64e15), v.maxValue(8.64e15)) },
  from: 'host',
  track: 'clock',
  decide(step, { left }, { now }) {
    const { clock } = step.state;
    if (clock?.deadline === undefined) return undefined;
    return setClock(step, 'corrected', clock, clamp(Math.round(left), 0, clock.left), now);
  },
});

/** The running day changes too. It keeps its extra minutes, and a shorter length never takes its last minute. */
export const setDayLength = command({
  fields: DAY_LENGTH,
  from: 'room',
  track: 'clock',
  decide(step, { minutes, ruled }, { now }) {
    const { clock, options } = step.state;
    if (minutes === options.dayMinutes) return undefined;
    step.add(dayLengthSet({ minutes, ruled }));
    if (!clock) return undefined;
    const length = minutes * MINUTE + (clock.extra ?? 0);
    const had = timeLeft(clock, now);
    const left = Math.max(had + length - clock.length, Math.min(had, MINUTE));
    return setClock(step, 'refitted', { ...clock, length }, left, clock.deadline && now);
  },
});
