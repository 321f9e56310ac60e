import { ENGLISH, language, t } from './translate';

const MINUTE_MS = 60_000;

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', MINUTE_MS],
] as const;

/** A formatter is slow to make, so each is made on its first use in a locale. */
function byLocale<Format>(make: (locale: string) => Format): () => Format {
  const made: Record<string, Format> = {};
  return () => {
    const { locale } = language.value;
    made[locale] ??= make(locale);
    return made[locale];
  };
}

const dayFormat = byLocale((locale) => new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' }));
// English is read wherever there is no translation, so its clock is the device's own, of 12 or 24 hours.
const clockFormat = byLocale(
  (locale) =>
    new Intl.DateTimeFormat(locale === ENGLISH.locale ? undefined : locale, { timeStyle: 'short', timeZone: 'UTC' }),
);
const agoFormat = byLocale((locale) => new Intl.RelativeTimeFormat(locale));

/** A formatter keeps the time zone that it was made in. Ours are in UTC, and are given the time on the wall. */
function onTheWall(time: number): number {
  return time - new Date(time).getTimezoneOffset() * MINUTE_MS;
}

export function dayOf(time: number): string {
  return dayFormat().format(onTheWall(time));
}

export function clockTime(time: number): string {
  return clockFormat().format(onTheWall(time));
}

/** "12 minutes ago", "3 days ago". */
export function ago(time: number): string {
  const since = Date.now() - time;
  const [unit, length] = UNITS.find(([, size]) => since >= size) ?? [];
  if (!unit) return t(/* Stands where “3 days ago” would. */ 'just now');
  return agoFormat().format(-Math.floor(since / length), unit);
}
