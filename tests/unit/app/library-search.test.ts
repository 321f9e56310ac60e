import { expect, test } from 'vitest';
import { searchFor } from '../../../src/app/library/search';
import { ROW_TEXTS } from '../../../src/storage/row-texts';

const row = { game: 'dont-die', title: 'The Long Night', players: ['Zoë O’Neil', 'Jean-Luc', '美咲'] };

test.each(["don't die", 'DON’T DIE', 'dont die', "o'neil", 'zoe', 'jean luc', 'night zoe', '美', ' '])(
  'the library finds a game by "%s"',
  (query) => expect(searchFor(query)(row)).toBe(true),
);

test.each(['gimme', 'night bob', 'nightdont'])('the library does not find it by "%s"', (query) =>
  expect(searchFor(query)(row)).toBe(false),
);

test.each([
  ['Straße', 'STRASSE'],
  ['Weiss', 'weiß'],
  ['Sœur', 'soeur'],
  ['Søren', 'soren'],
  ['Łukasz', 'lukasz'],
  ['Đặng', 'dang'],
  ['カード', 'かーど'],
])('%s is found by "%s"', (name, query) => expect(searchFor(query)({ ...row, players: [name] })).toBe(true));

test('a title of ours is found by its words, not by its id', () => {
  const copy = { ...row, title: { id: ROW_TEXTS.imported, values: { title: 'Friday' } } };
  expect(['friday copy', 'row'].map((query) => searchFor(query)(copy))).toEqual([true, false]);
});
