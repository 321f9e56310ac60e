import { expect, test } from 'vitest';
import { listed } from '../../../src/engine/message';
import { checkPlayers, sameName, sameWords } from '../../../src/engine/names';
import { english } from '../../support/english';

test.each([
  ['Zoë', ' ZOE\u0308 ', true],
  ['Zoë', 'Zoe', false],
  ['Thủy', 'Thúy', false],
  ['Hùng', 'Hưng', false],
  ['Thủy', 'thủy'.normalize('NFD'), true],
  ['Ada', '\u200fA\u200bd\u00ada', true],
  ['Ada', 'Ａｄａ', true],
  ['O’Neil', "o'neil", true],
  ['Steady  hands', 'STEADYHANDS', true],
  ['Ada', 'Adam', false],
  ['かき', 'がき', false],
])('%s and %s are the same name: %s', (a, b, same) => expect(sameName(a, b)).toBe(same));

test('the names of things are compared without their accents', () => {
  expect([sameWords('Épée', ' epee'), sameWords('Épée', 'Spear')]).toEqual([true, false]);
});

test.each([
  [['Ada', '\u200b\u3164'], 'empty-name'],
  [['Ada'], 'too-few'],
  [['Ada', 'Bo', 'Cy', 'Dee'], 'too-many'],
  [['Ada', ' '], 'empty-name'],
  [['Ada', 'ADA'], 'repeated-name'],
  [['Ada', 'x'.repeat(61)], 'long-name'],
  [['Ada', 'Bo'], undefined],
])('players %j: %s', (names, code) => expect(checkPlayers(names, 2, 3)?.refused).toBe(code));

test('a long list ends in a count', () => {
  expect(english([listed(['A', 'B', 'C']), listed(['A', 'B', 'C', 'D'], 3)])).toEqual([
    'A, B and C',
    'A, B and 2 more',
  ]);
});
