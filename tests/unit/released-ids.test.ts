// @vitest-environment node
// It runs alone, since other tests make built-in texts of their own.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import '../../src/games/dont-die/ui/kit';
import '../../src/games/gimme-shelter/ui/kit';
import '../../src/host/custom-content';
import '../../src/storage/row-texts';
import { BUILT_IN_TEXTS } from '../../src/engine/built-in';

/** Each line is an id that saves may hold, and the English that it was released with. */
const FILE = 'tests/fixtures/released-ids.txt';
const released = new Map(
  readFileSync(FILE, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t')),
);

const listOf = (id) => id.replace(/\.\d+/g, '');

test('a released id still has a text, which may be reworded but is not its neighbour’s', () => {
  const places = new Set([...BUILT_IN_TEXTS].map(([id, text]) => `${listOf(id)} ${text}`));
  const moved = ([id, text]) => BUILT_IN_TEXTS.get(id) !== text && places.has(`${listOf(id)} ${text}`);
  expect([...released].filter((line) => !BUILT_IN_TEXTS.has(line[0]) || moved(line))).toEqual([]);
});

test(`every built-in text is listed: add these lines to ${FILE}`, () => {
  const missing = [...BUILT_IN_TEXTS].filter(([id]) => !released.has(id));
  expect(missing.map((line) => line.join('\t')).join('\n')).toBe('');
});
