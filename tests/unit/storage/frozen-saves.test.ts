import { expect, test } from 'vitest';
import { historyOf } from '../../../src/engine/history';
import { NOTE_SCHEMAS } from '../../../src/engine/notes';
import { readFile } from '../../../src/storage/read-file';
import { restore } from '../../../src/storage/restore';
import { FROZEN_SAVES, factsOf } from '../../support/frozen-saves';
import { GAMES } from '../../support/games';

test.each(FROZEN_SAVES)('$path opens whole', ({ text, facts }) => {
  const { game, entries } = readFile(text).save;
  const { rules } = GAMES.find(({ id }) => id === game).bot;
  const { timeline, problem } = restore(rules, entries);
  expect(problem).toBeUndefined();
  expect(factsOf(game, timeline)).toEqual(facts);
  expect(historyOf(rules, timeline.steps, 'all').length).toBeGreaterThan(0);
});

test('every type of event is in a frozen save; a new type needs a new one', () => {
  const saves = FROZEN_SAVES.map(({ text }) => JSON.parse(text));
  const typesIn = (some) =>
    new Set(some.flatMap(({ entries }) => entries.flatMap(({ events }) => events.map(({ type }) => type))));
  const missing = (schemas, some) => [...schemas.keys()].filter((type) => !typesIn(some).has(type));
  expect(missing(NOTE_SCHEMAS, saves)).toEqual([]);
  for (const { id, bot } of GAMES)
    expect(
      missing(
        bot.rules.schemas,
        saves.filter(({ game }) => game === id),
      ),
    ).toEqual([]);
});
