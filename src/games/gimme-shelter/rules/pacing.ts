/** How days fit into a slot. Every plan is for the longest Duration that the deck holds, so none hints at the real one. */

import { clamp } from '../../../engine';
import type { State } from './state';

/** All that a plan may know. */
export type Pace = Pick<State, 'daysPassed' | 'phase'>;

const LONGEST_DURATION = 10;
/** In minutes, roughly: the rations and the card; the deal and the briefing; the two cards and the debrief. */
const NIGHT = 2;
const OPENING = 10;
const FINALE = 10;
const SHORTEST_SUGGESTED = 2;
const LONGEST_SUGGESTED = 10;

export const BEFORE_PLAY: Pace = { daysPassed: 0, phase: 'deal' };

export const minutesOfPlay = (dayMinutes: number): number => LONGEST_DURATION * (dayMinutes + NIGHT);

/** The running day is one of them. */
const daysToGo = ({ daysPassed }: Pace): number => Math.max(1, LONGEST_DURATION - daysPassed);

function minutesForDays({ phase }: Pace, minutesLeft: number): number {
  return minutesLeft - FINALE - (phase === 'deal' || phase === 'briefing' ? OPENING : 0);
}

export function dayLengthToFit(pace: Pace, minutesLeft: number): number {
  const minutes = Math.floor(minutesForDays(pace, minutesLeft) / daysToGo(pace)) - NIGHT;
  return clamp(minutes, SHORTEST_SUGGESTED, LONGEST_SUGGESTED);
}

export function daysThatFit(pace: Pace, minutesLeft: number, dayMinutes: number): number {
  return Math.max(0, Math.floor(minutesForDays(pace, minutesLeft) / (dayMinutes + NIGHT)));
}

/** It always leaves a day to play. */
export function daysToSkip(pace: Pace, minutesLeft: number, dayMinutes: number): number {
  return Math.max(1, daysToGo(pace) - Math.max(1, daysThatFit(pace, minutesLeft, dayMinutes)));
}
