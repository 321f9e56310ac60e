import { expect, test } from 'vitest';
import { BUILT_IN_TEXTS } from '../../../src/engine/built-in';
import { labelOf } from '../../../src/engine/history';
import { sampleGame } from '../../../src/games/dont-die/content/sample';
import { mapOf } from '../../../src/games/dont-die/rules/map';
import { rules } from '../../support/dont-die-bot';
import { english } from '../../support/english';
import { NOON } from '../../support/scenario';

test('the sample is in mid-play, with a map and a Blitz to undo', () => {
  const game = sampleGame(NOON);
  expect(game.view()).toMatchObject({ owed: 'play', clock: 5, tension: 2 });
  expect(english(labelOf(rules, game.timeline.toUndo('rules')))).toBe('Wren’s Blitz');
  expect(game.entries.at(-1).at).toBe(NOON);
  expect(mapOf(game.timeline.standing('map').flatMap(({ entry }) => entry.events)).strokes).toHaveLength(8);
});

test('the sample’s log holds ids, and none of our English', () => {
  const log = JSON.stringify(sampleGame(NOON).entries).replace(/"(Vera|Otis|Wren|Dale)"/g, 'a name');
  expect([...BUILT_IN_TEXTS.values()].filter((text) => log.includes(`"${text}"`))).toEqual([]);
  expect(log).toContain('§dd.titles.flood');
});
