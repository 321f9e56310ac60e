import * as v from 'valibot';
import { type Message, msg } from '../../../engine';
import { Day, type Moment } from './fields';
import type { Known } from './people';

/** A moment as a person would say it. */
export const When = v.object({ day: Day, night: v.boolean() });
export type When = v.InferOutput<typeof When>;

export function whenOf({ day, daysPassed }: Moment): When {
  return { day, night: daysPassed >= day };
}

export function momentOf({ day, night }: When): Moment {
  return { day, daysPassed: night ? day : day - 1 };
}

/** Below 0 if `a` came first, and 0 within one day or one night. */
export function compareMoments(a: Moment, b: Moment): number {
  return a.day - b.day || a.daysPassed - b.daysPassed;
}

/** "day 3", "night 3". */
export function momentInWords(moment: Moment): Message {
  const { day, night } = whenOf(moment);
  return night
    ? msg(/* Inside a sentence: "Ada died on night 3." */ 'night {day}', { day })
    : msg(/* Inside a sentence: "Ada died on day 3." */ 'day {day}', { day });
}

/** In the order that they left or died. Those who stayed come last. */
export function inOrderOfGoing<Person extends Known>(people: readonly Person[]): Person[] {
  const gone = ({ left, died }: Known): Moment => left ?? died ?? { day: Number.MAX_SAFE_INTEGER, daysPassed: 0 };
  return people.toSorted((a, b) => compareMoments(gone(a), gone(b)));
}
