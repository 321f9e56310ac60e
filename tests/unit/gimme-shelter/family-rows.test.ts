import { expect, test } from 'vitest';
import { arranged } from '../../../src/games/gimme-shelter/ui/bunker/family-rows';

test.each([
  [[2, 2, 3, 2, 2, 2, 2, 2, 2], 4, [1, 3, 2, 2, 2, 2, 2, 2, 2, 2]],
  [[3, 2, 2, 3, 2, 2, 3, 2], 5, [1, 3, 3, 2, 3, 2, 2, 2, 2]],
  [[3, 3, 3, 3, 3, 3, 1], 6, [1, 3, 1, 3, 3, 3, 3, 3]],
])('twenty in families of %j stand in five rows at most', (sizes, across, order) => {
  const homes = [{ members: [0] }, ...sizes.map((size) => ({ family: {}, members: Array(size).fill(0) }))];
  const found = arranged(homes);
  expect([found.across, found.order.map(({ members }) => members.length)]).toEqual([across, order]);
});

test('families that each fill a row stand in the order of their letters', () => {
  const homes = [{ members: [0] }, ...[2, 2, 3].map((size) => ({ family: {}, members: Array(size).fill(0) }))];
  expect(arranged(homes).order.map((home) => homes.indexOf(home))).toEqual([0, 1, 2, 3]);
});
