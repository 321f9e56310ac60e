/**
 * Noises that someone outside, or dead, leaves for later days. They are on a lasting track, so that Undo never
 * names one, and the room's history has a line only once one has sounded.
 */

import * as v from 'valibot';
import { Id, msg, refuse, whole } from '../../../engine';
import { CAPTIONS } from '../content/noises';
import { timeLeft } from './clock';
import { Day, NO_FIELDS, NoiseId } from './fields';
import { character, find, isPresent, nameOf } from './people';
import { command, event, type QueuedNoise, type State } from './state';

/** How far ahead a noise can be left. */
export const NOISE_DAYS = 6;
/** In percent of the day. A table often ends a day early, so none is late in it. */
const EARLIEST = 15;
const LATEST = 60;
/** The quiet before a noise that missed its own day, and between two noises. */
const GAP = 20_000;
const CAPTION_SECONDS = 7;

function isGone(state: State, who: string): boolean {
  const person = find(state, who);
  return person !== undefined && !isPresent(person);
}

function without(state: State, who: string, day: number): QueuedNoise[] {
  return (state.noises ?? []).filter((queued) => queued.who !== who || queued.day !== day);
}

export const noiseQueued = event('noise-queued', {
  fields: { who: Id, day: Day, noise: v.optional(NoiseId), percent: whole(0, 100) },
  apply(state, { who, day, noise, percent }) {
    // It lapses if the exit is taken back.
    if (!isGone(state, who)) return;
    state.noises = [...without(state, who, day), ...(noise ? [{ who, day, noise, percent }] : [])];
  },
  secretTo: ({ who }) => [who],
});

/** One for each person and day. Without `noise`, that day's is taken off the queue. */
export const queueNoise = command({
  fields: { who: Id, day: Day, noise: v.optional(NoiseId) },
  from: ({ who }) => who,
  track: 'noises',
  decide({ state, add }, { who, day, noise }, { chance }) {
    if (isPresent(character(state, who))) {
      return refuse('inside', msg('Only those outside, and the dead, make noises.'));
    }
    if (noise && (day <= state.day || day > state.day + NOISE_DAYS)) {
      const count = NOISE_DAYS;
      return refuse(
        'not-now',
        msg('A noise can be left for {count, plural, other {one of the next # days}}.', { count }),
      );
    }
    const percent = EARLIEST - 1 + chance('noise', who, day).die(LATEST - EARLIEST + 1);
    return add(noiseQueued({ who, day, noise, percent }));
  },
});

export const noiseSounded = event('noise-sounded', {
  fields: { who: Id, day: Day, noise: NoiseId, run: Id, spent: whole(0, 24 * 3_600_000) },
  apply(state, { who, day, run, spent }) {
    if (state.clock?.run !== run) return;
    state.noises = without(state, who, day);
    state.lastNoise = { run, spent };
  },
  line: ({ who, noise }, before, viewer) =>
    viewer === 'all'
      ? msg('A noise outside, left by {name}: {caption}.', { name: nameOf(before, who), caption: CAPTIONS[noise] })
      : msg('A noise outside: {caption}.', { caption: CAPTIONS[noise] }),
  cue: ({ noise }) => ({
    sound: noise,
    effect: { name: 'noise' },
    banner: { icon: 'ear', words: CAPTIONS[noise], seconds: CAPTION_SECONDS },
  }),
});

/** The running day's next noise, and the time that will be left on the clock when it sounds. */
export function nextNoise(state: State): { queued: QueuedNoise; left: number } | undefined {
  const { clock, day, noises = [], lastNoise } = state;
  if (!clock) return undefined;
  const earliest = lastNoise?.run === clock.run ? lastNoise.spent + GAP : 0;
  return noises
    .filter((queued) => queued.day <= day && isGone(state, queued.who))
    .map((queued) => {
      const spent = queued.day < day ? GAP : Math.round((clock.length * queued.percent) / 100);
      return { queued, left: clock.length - Math.max(spent, earliest) };
    })
    .filter(({ left }) => left > 0)
    .toSorted((a, b) => b.left - a.left)[0];
}

/** Does nothing unless a noise is due. */
export const soundNoise = command({
  fields: NO_FIELDS,
  from: 'host',
  track: 'noises',
  decide({ state, add }, _, { now }) {
    const { clock } = state;
    const next = nextNoise(state);
    if (!next || clock?.deadline === undefined) return undefined;
    const left = Math.round(timeLeft(clock, now));
    const { who, day, noise } = next.queued;
    return left > next.left
      ? undefined
      : add(noiseSounded({ who, day, noise, run: clock.run, spent: clock.length - left }));
  },
});
