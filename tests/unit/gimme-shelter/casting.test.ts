import { expect, test } from 'vitest';
import { Playthrough } from '../../../src/engine/playthrough';
import { BUS } from '../../../src/games/gimme-shelter/content/cast-bus';
import { BUILT_IN_PACKS } from '../../../src/games/gimme-shelter/content/packs';
import { familySizes, sameStory, UNNAMED } from '../../../src/games/gimme-shelter/rules/casting';
import { openingForNewTable } from '../../../src/games/gimme-shelter/rules/new-table';
import { households } from '../../../src/games/gimme-shelter/rules/view';
import { begin, NAMES, rules } from '../../support/gimme-shelter-bot';

const COUNTS = Array.from({ length: 19 }, (_, at) => at + 2);
const ofSizes = (...sizes) => sizes.map((size) => ({ members: Array(size).fill(UNNAMED) }));
const opened = (opening) => new Playthrough(rules, 'test', 0).play({ type: 'open', ...opening }).state;

test.each([
  [[2, 3, 2], 5, [2, 3]],
  [[2, 3, 2], 4, [2, 2]],
  [[2, 2], 5, [2, 3]],
  [[4], 3, [3]],
  [[0, 0], 5, [2, 3]],
  [[2, 1], 3, [2, 1]],
  [[2], 1, [1]],
  [[], 7, [3, 2, 2]],
])('ready families of %j seat %i guests as %j', (sizes, guests, seated) => {
  expect(familySizes(ofSizes(...sizes), guests)).toEqual(seated);
});

test.each(BUILT_IN_PACKS)('$id seats any number of guests', ({ content }) => {
  for (const count of COUNTS) {
    expect(familySizes(content.families, count - 1).reduce((sum, size) => sum + size)).toBe(count - 1);
  }
});

test.each(COUNTS.slice(1))('a cast that three played seats a new table of %i from its own families', (count) => {
  const { families, traits } = BUS.content;
  const [first] = families;
  const small = opened({
    names: ['X', 'Y', 'Z'],
    families: [{ ...first, members: ['Y', 'Z'] }],
    personas: ['X', 'Y', 'Z'].map((of) => ({ of, alias: `${of}${of}` })),
    options: { dayMinutes: 3 },
    premise: { title: BUS.title, opening: BUS.content.opening, contentNotes: BUS.contentNotes },
    readyCast: { families, traits },
  });
  const next = opened(openingForNewTable(small, NAMES.slice(0, count)));
  expect([next.options, next.premise, next.characters[0].alias]).toEqual([small.options, small.premise, 'XX']);
  expect(new Set(next.characters.map(({ alias }) => alias).filter(Boolean)).size).toBe(count);
  for (const { family, members } of households(next).slice(1)) {
    expect(families.find((ready) => sameStory(ready, family)).members.length - members.length).toBeLessThanOrEqual(
      count === 19 ? 1 : 0,
    );
  }
});

test('a game without stories gives a new table none', () => {
  const next = opened(openingForNewTable(begin({ seed: 'a', players: 3 }).state, NAMES));
  expect(next.characters.flatMap(({ traits }) => traits)).toEqual([]);
  expect(next.families.filter(({ tie }) => tie)).toEqual([]);
});
