import { expect, test } from 'vitest';
import { checkPlayers, sameName } from '../../../src/engine/names';
import { counted, listed } from '../../../src/engine/words';
import { enterNames } from '../../../src/ui/name-list';

test.each([
  ['Zoë', ' zoe ', true],
  ['Steady  hands', 'STEADYHANDS', true],
  ['Ada', 'Adam', false],
  ['かき', 'がき', false],
])('%s and %s are the same name: %s', (a, b, same) => expect(sameName(a, b)).toBe(same));

test.each([
  [['Ada'], 'too-few'],
  [['Ada', 'Bo', 'Cy', 'Dee'], 'too-many'],
  [['Ada', ' '], 'empty-name'],
  [['Ada', 'ADA'], 'repeated-name'],
  [['Ada', 'x'.repeat(61)], 'long-name'],
  [['Ada', 'Bo'], undefined],
])('players %j: %s', (names, code) => expect(checkPlayers(names, 2, 3)?.refused).toBe(code));

test('a pasted list goes in, and what cannot go in stays in the box with a reason', () => {
  expect(enterNames({ names: ['Ada'], typed: '1. Bo\r\n- Cy;ada,\tDee\n\nEd' }, 4)).toEqual({
    roster: { names: ['Ada', 'Bo', 'Cy', 'Dee'], typed: 'ada, Ed' },
    problem: '“Ada” is already there. Each name must be different.',
  });
});

test('lists and counts read as English', () => {
  expect([listed(['A', 'B', 'C']), listed(['A', 'B', 'C', 'D'], 3), counted(1, 'day'), counted(0, 'day')]).toEqual([
    'A, B and C',
    'A, B and 2 more',
    '1 day',
    '0 days',
  ]);
});
