import { afterEach, expect, test, vi } from 'vitest';
import { ENGLISH, language } from '../../../src/ui/translate';
import { ago, clockTime, dayOf } from '../../../src/ui/when';

afterEach(() => {
  vi.unstubAllEnvs();
  language.value = ENGLISH;
});

test('days and times follow a change of time zone, summer time included', () => {
  for (const timeZone of ['Europe/London', 'Pacific/Auckland', 'Asia/Kathmandu', 'America/Los_Angeles']) {
    vi.stubEnv('TZ', timeZone);
    for (const time of [Date.UTC(2026, 0, 6, 20), Date.UTC(2026, 5, 6, 2)]) {
      expect(dayOf(time)).toBe(new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone }));
      expect(clockTime(time)).toBe(new Date(time).toLocaleTimeString(undefined, { timeStyle: 'short', timeZone }));
    }
  }
});

test.each([
  [-90, 'just now'],
  [0.5, 'just now'],
  [1, '1 minute ago'],
  [150, '2 hours ago'],
  [1440, '1 day ago'],
])('%d minutes back is "%s"', (minutes, words) => {
  expect(ago(Date.now() - minutes * 60_000)).toBe(words);
});

test('days and times follow a change of language', () => {
  vi.stubEnv('TZ', 'UTC');
  const time = Date.UTC(2026, 0, 6, 20);
  expect(dayOf(time)).toBe('6 January 2026');
  language.value = { code: 'de', locale: 'de-DE', messages: {} };
  expect([dayOf(time), clockTime(time), ago(Date.now() - 7_200_000)]).toEqual([
    '6. Januar 2026',
    '20:00',
    'vor 2 Stunden',
  ]);
});
