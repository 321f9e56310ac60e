import { expect, test } from 'vitest';
import { checkPlayers, sameName, sameWords } from '../../../src/engine/names';
import { counted, listedInEnglish } from '../../../src/engine/words';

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

test('lists and counts read as English', () => {
  expect([
    listedInEnglish(['A', 'B', 'C']),
    listedInEnglish(['A', 'B', 'C', 'D'], 3),
    counted(1, 'day'),
    counted(0, 'day'),
  ]).toEqual(['A, B and C', 'A, B and 2 more', '1 day', '0 days']);
});
