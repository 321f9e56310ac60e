import { counted } from '../engine/words';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

// Made on first use: the first formatter loads locale data, which home must not wait for.
const formats: { day?: Intl.DateTimeFormat; clock?: Intl.DateTimeFormat } = {};

export function dayOf(time: number): string {
  formats.day ??= new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });
  return formats.day.format(time);
}

export function clockTime(time: number): string {
  formats.clock ??= new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
  return formats.clock.format(time);
}

/** "12 minutes ago", "3 days ago". */
export function ago(time: number): string {
  const since = Date.now() - time;
  const [unit, length] = UNITS.find(([, size]) => since >= size) ?? [];
  return unit ? `${counted(Math.floor(since / length), unit)} ago` : 'just now';
}
