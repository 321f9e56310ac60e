const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

// Made on first use: building a formatter takes milliseconds, and home may need none.
const formats: { relative?: Intl.RelativeTimeFormat; day?: Intl.DateTimeFormat; clock?: Intl.DateTimeFormat } = {};

export function dayOf(time: number): string {
  formats.day ??= new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });
  return formats.day.format(time);
}

export function clockTime(time: number): string {
  formats.clock ??= new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
  return formats.clock.format(time);
}

/** "12 minutes ago", "yesterday", and the date after a week. */
export function ago(time: number): string {
  const since = Date.now() - time;
  const [unit, length] = UNITS.find(([, size]) => since >= size) ?? [];
  if (!unit) return 'just now';
  const count = Math.floor(since / length);
  if (unit === 'day' && count > 7) return dayOf(time);
  formats.relative ??= new Intl.RelativeTimeFormat('en', { numeric: 'auto' });
  return formats.relative.format(-count, unit);
}
