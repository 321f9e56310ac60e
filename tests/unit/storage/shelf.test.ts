import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { daysLeftInBin } from '../../../src/storage/bin';
import { database } from '../../../src/storage/database';
import { emptyOldBin, listGames, setDeleted } from '../../../src/storage/shelf';
import { english } from '../../support/english';
import { useFreshStorage } from '../../support/fresh-storage';

useFreshStorage();

const day = (count) => Date.UTC(2026, 5, 6) + count * 86_400_000;

/** Deletes a game on day 0 and launches on each of `days`. Gives the days left at the last, unless it is erased. */
async function leftAfter(days) {
  await database.games.put({ id: 'a', title: 'A', progress: '', players: [], playedAt: 0 });
  await setDeleted('a', day(0));
  for (const launch of days) await emptyOldBin(day(launch));
  const [row] = await listGames();
  return row ? daysLeftInBin(row, day(days.at(-1))) : 'erased';
}

test.each([
  [[0], 30],
  [[29.5], 1],
  [[31], 7],
  [[31, 37], 1],
  [[31, 38], 'erased'],
  [[365], 7],
  [[365, 365, 366, 2], 28],
  [[365, 2, 400], 7],
  [[365, 31, 38], 'erased'],
  [[-365], 30],
])('launched on days %j, a deleted game has left: %s', async (days, left) => {
  expect(await leftAfter(days)).toBe(left);
});

test('a game that is restored and deleted again starts afresh, and an erased one cannot be restored', async () => {
  await leftAfter([31]);
  expect(await setDeleted('a', undefined)).toBe(true);
  await setDeleted('a', day(32));
  await emptyOldBin(day(400));
  expect(await listGames()).toHaveLength(1);
  await emptyOldBin(day(407));
  expect(await setDeleted('a', undefined)).toBe(false);
});

test.each([
  ['Day 3', 'Day 3'],
  [{ id: '§row.recovered', values: { title: 'Friday' } }, 'Friday (recovered)'],
  [{ items: ['Friday'], join: 'commas' }, 'Friday'],
  [{ id: '§row.recovered', values: { title: null } }, 'A damaged game'],
  [{ id: '§row.recovered', values: null }, 'A damaged game'],
  [{ items: 3 }, 'A damaged game'],
  [undefined, 'A damaged game'],
])('a row with the title and progress %j is listed as "%s"', async (phrase, words) => {
  await database.games.put({ id: 'a', title: phrase, progress: phrase, players: [], playedAt: 0 });
  expect(english((await listGames())[0].title)).toBe(words);
});
