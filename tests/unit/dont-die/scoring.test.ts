import fc from 'fast-check';
import { expect, test } from 'vitest';
import { challengeOdds } from '../../../src/games/dont-die/rules/odds';
import { matchDice, scoreRoll } from '../../../src/games/dont-die/rules/scoring';

const SEEDED = { seed: 7, numRuns: 300 };
const numbers = (min, max, minLength, maxLength) => fc.array(fc.integer({ min, max }), { minLength, maxLength });

test.each([
  [[4, 9, 5], [4, 4], 4, 0, 'blitz', 2, 1],
  [[2, 7, 3], [4, 4, 4], 4, 0, 'skate', 1, 0],
  [[3, 3, 3], [4, 4], 4, 0, 'death', 0, 0],
  [[1, 2], [4, 4], 4, 3, 'blitz', 2, 1],
  [[5, 8], [7, 4], 4, 0, 'blitz', 2, 0],
  [[4, 5], [6, 7], 4, 0, 'death', 0, 0],
  [[4, 4], [4, 4, 9], 4, 1, 'blitz', 3, 0],
  [[9, 4, 5], [7], 5, 0, 'blitz', 1, 1],
  [[5, 5, 5], [4, 9], 4, 0, 'skate', 1, 0],
])(
  '%j against %j, base %i, with %i Hero scores is a %s',
  (faces, difficulties, baseDifficulty, heroScores, outcome, beaten, boons) => {
    expect(scoreRoll({ faces, difficulties, baseDifficulty, heroScores })).toEqual({ outcome, beaten, boons });
  },
);

function mostBeaten(faces, [difficulty, ...rest]) {
  if (difficulty === undefined) return 0;
  const using = faces.map((face, place) => (face >= difficulty ? 1 + mostBeaten(faces.toSpliced(place, 1), rest) : 0));
  return Math.max(mostBeaten(faces, rest), ...using);
}

test('whatever the roller wishes, the match is sound and beats as many as any match could', () => {
  fc.assert(
    fc.property(
      numbers(1, 10, 1, 5),
      numbers(4, 11, 1, 5),
      fc.nat(2),
      fc.nat(),
      (faces, difficulties, heroScores, wish) => {
        const roll = { faces, difficulties, baseDifficulty: 4, heroScores };
        const best = mostBeaten([...faces, ...Array(heroScores).fill(99)], difficulties);
        const wished = wish % difficulties.length;
        const beaters = matchDice(roll, [wished]);
        const dice = beaters.filter((beater) => typeof beater === 'number');
        expect(scoreRoll(roll).beaten).toBe(best);
        expect(beaters.filter((beater) => beater !== undefined)).toHaveLength(best);
        expect(new Set(dice).size).toBe(dice.length);
        expect(best - dice.length).toBeLessThanOrEqual(heroScores);
        expect(beaters.some((beater, place) => faces[beater] < difficulties[place])).toBe(false);
        expect(beaters[wished] !== undefined).toBe(heroScores > 0 || Math.max(...faces) >= difficulties[wished]);
      },
    ),
    SEEDED,
  );
});

test.each([
  [[6], [4, 4], false, 0, 50, 50],
  [[6], [4, 4], true, 8.333, 41.667, 50],
  [[6, 10], [4, 4], false, 35, 50, 15],
  [[6, 10, 8], [4, 4, 4], false, 21.875, 72.5, 5.625],
  [[6, 6], [7], true, 0, 0, 100],
])('the odds of %j against %j, exploding: %s', (dice, difficulties, exploding, ...percents) => {
  const { blitz, skate, death } = challengeOdds({ dice, difficulties, exploding });
  expect([blitz, skate, death].map((chance) => Number((chance * 100).toFixed(3)))).toEqual(percents);
});

/** Every way the dice can fall. A chain with a top face for each Danger can gain nothing more, so it stops there. */
function bruteForce({ dice, difficulties, exploding }) {
  const odds = { blitz: 0, skate: 0, death: 0 };
  const fall = (left, faces, chance, chain) => {
    const [sides] = left;
    if (!sides) odds[scoreRoll({ faces, difficulties, baseDifficulty: 4, heroScores: 0 }).outcome] += chance;
    for (let face = 1; face <= sides; face++) {
      const again = exploding && face === sides && chain < difficulties.length;
      fall(again ? left : left.slice(1), [...faces, face], chance / sides, again ? chain + 1 : 1);
    }
  };
  fall(dice, [], 1, 1);
  return odds;
}

test('the odds equal brute force on small pools', () => {
  const dice = fc.array(fc.constantFrom(4, 6, 8, 10), { maxLength: 3 });
  fc.assert(
    fc.property(fc.record({ dice, difficulties: numbers(4, 10, 1, 4), exploding: fc.boolean() }), (pool) => {
      const [odds, exact] = [challengeOdds(pool), bruteForce(pool)];
      for (const outcome of ['blitz', 'skate', 'death']) expect(odds[outcome]).toBeCloseTo(exact[outcome], 12);
    }),
    SEEDED,
  );
});

test('a long chain of explosions is counted exactly', () => {
  const { blitz } = challengeOdds({ dice: [4], difficulties: Array(16).fill(4), exploding: true });
  expect(blitz * 4 ** 16).toBeCloseTo(1, 9);
});
