import { describe, expect, test } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { cast } from '../../../src/games/dont-die/rules/dice';
import { assetOf } from '../../../src/games/dont-die/rules/lookup';
import {
  ADA,
  COLD,
  gameOf,
  HANDS,
  kill,
  LOOTERS,
  meters,
  OTIS,
  roll,
  ruleAsset,
  SON,
  settle,
  terms,
  VERA,
  WATER,
  WIRES,
  WREN,
} from '../../support/dont-die';
import { scenario } from '../../support/scenario';

const given = (...commands) => scenario(gameOf(commands));
const ALL = [WATER, WIRES, LOOTERS, COLD];
const lock = (danger) => ({ type: 'rule-danger', danger, locked: true });
const faces = (game) => game.state.challenge.dice.map(({ face }) => face);

describe('setting a Challenge', () => {
  test.each([
    ['a dead character', 'not-alive', [kill(VERA)], {}],
    ['one’s own character', 'own-challenge', [], { challenger: ADA }],
    ['too few Core Dangers', 'too-few-core', [meters({ tension: 3 })], { fresh: ['Rats'] }],
    ['more Dangers than there are Core ones', 'too-many-dangers', [], { dangers: ALL, fresh: ['Rats'] }],
    ['a Danger twice', 'repeated-danger', [], { dangers: [WATER, WATER] }],
    ['a known Danger as a new one', 'repeated-name', [], { fresh: ['looters'] }],
    ['a removed Danger', 'removed', [{ type: 'rule-danger', danger: WIRES, removed: true }], {}],
    ['no Danger, even with all locked', 'no-danger', ALL.map(lock), { dangers: [] }],
    ['a Fear outside Hardcore', 'no-fears', [], { fear: true }],
    [
      'two Assets of a kind',
      'one-of-each',
      [{ type: 'rule-new-asset', who: VERA, kind: 'goal', name: 'Live' }],
      { own: [SON, 'c1.3'] },
    ],
    ['another’s Asset as one’s own', 'not-own', [], { own: ['c2.1'] }],
    ['two Assets from a helper', 'one-each', [], { lent: ['c2.1', 'c2.2'] }],
    ['a dead helper', 'not-alive', [kill(OTIS)], { lent: ['c2.1'] }],
    ['a helper who interferes', 'rival-helper', [], { lent: ['c2.1'], rivals: [OTIS] }],
  ])('with %s is refused', (_, code, before, changes) => {
    given(before).when(roll(undefined, changes)).thenRefused(code);
  });

  test('records the Challenge, its new Dangers and every face in one step', () => {
    given()
      .when(roll([2, 9, 5], { need: ' Get  out ', dangers: [WATER], fresh: ['Rats'], own: [HANDS], lent: ['c2.2'] }))
      .thenEvents(
        { type: 'danger-arose', name: 'Rats' },
        {
          type: 'dice-rolled',
          stakes: {
            kind: 'plain',
            who: VERA,
            need: 'Get out',
            baseDifficulty: 4,
            threats: [
              { id: WATER, difficulty: 4 },
              { id: 'd5', difficulty: 4 },
            ],
          },
          own: [HANDS],
          lent: ['c2.2'],
          exploding: false,
          realDice: true,
          dice: [
            { sides: 6, face: 2, extra: false },
            { sides: 10, face: 9, asset: HANDS, extra: false },
            { sides: 8, face: 5, asset: 'c2.2', extra: false },
          ],
        },
      );
  });

  test('needs fewer Core Dangers when too many are locked', () => {
    const game = gameOf([meters({ tension: 3 }), lock(LOOTERS), lock(COLD), roll([4])]);
    expect(game.state.challenge.threats).toHaveLength(2);
  });

  test('counts a character who interferes as a Danger beyond the maximum', () => {
    const game = gameOf([roll([4], { dangers: ALL, rivals: [OTIS] }), settle({ devolve: [SON], failure: OTIS })]);
    expect([game.state.clock, assetOf(game.state, 'c1.3').name]).toEqual([8, 'Otis']);
  });
});

test('refusing costs Tension devolutions and a minute, and the Challenge can pass on', () => {
  const game = gameOf([
    meters({ tension: 2 }),
    { type: 'refuse', terms: terms({ need: 'Jump' }), devolve: [HANDS, SON] },
  ]);
  expect(game.state).toMatchObject({ clock: 11, previous: { stakes: { need: 'Jump' }, faced: [VERA] } });
  expect(game.state.characters[0].assets.map(({ sides }) => sides)).toEqual([8, 6]);
  game.play(roll([4, 4], { who: WREN, need: 'Jump', own: ['c3.1'] }), settle());
  expect(game.state.previous.faced).toEqual([VERA, WREN]);
});

test('a dropped Challenge costs nothing', () => {
  const game = gameOf([roll([1]), { type: 'drop-challenge' }]);
  expect(game.view()).toMatchObject({ owed: 'play', clock: 12, characters: gameOf().state.characters });
});

describe('real dice', () => {
  test('must show faces that they have, one for each die', () => {
    expect(
      given()
        .when(roll([1, 9], { own: [SON] }))
        .thenRefused('no-such-face').reason,
    ).toContain('A d8 has no 9');
    given()
      .when(roll([1], { own: [SON] }))
      .thenRefused('missing-face');
    given()
      .when(roll([6, 1]))
      .thenRefused('extra-face');
  });

  test('explode in chains with the Archetype, lent dice too', () => {
    const game = gameOf([roll([6, 6, 1, 8, 2], { lent: ['c2.2'], exploding: true })]);
    expect(game.state.challenge.dice.map(({ sides, extra }) => `${sides}${extra ? '+' : ''}`)).toEqual([
      '6',
      '6+',
      '6+',
      '8',
      '8+',
    ]);
    given()
      .when(roll([6], { exploding: true }))
      .thenRefused('missing-face');
  });
});

describe('burning a Charge', () => {
  const burn = (...shown) => ({ type: 'burn-charge', asset: SON, faces: shown });
  const charged = ruleAsset(SON, { charges: 2 });

  test('rerolls that die and keeps the higher face, one Charge at a time', () => {
    const game = gameOf([charged, roll([1, 3], { own: [SON] }), burn(2)]);
    expect(faces(game)).toEqual([1, 3]);
    expect(faces(game.play(burn(7)))).toEqual([1, 7]);
    scenario(game).when(burn(7)).thenRefused('no-charge');
  });

  test('can explode', () => {
    expect(faces(gameOf([charged, roll([1, 3], { own: [SON], exploding: true }), burn(8, 5)]))).toEqual([1, 8, 5]);
  });

  test('is not for a Blitz, a lent Asset or one outside the pool', () => {
    given(charged, roll([4, 4], { own: [SON] }))
      .when(burn(5))
      .thenRefused('all-beaten');
    given(charged, roll([1, 1], { who: OTIS, lent: [SON] }))
      .when(burn(5))
      .thenRefused('no-charge');
    given(charged, roll([1, 1], { own: [HANDS] }))
      .when(burn(5))
      .thenRefused('no-charge');
  });
});

describe('the app’s dice', () => {
  // The chi-squared values that a fair die passes once in a thousand tries.
  test.each([
    [4, 16.3],
    [6, 20.5],
    [8, 24.3],
    [10, 27.9],
  ])('are fair: the d%i', (sides, limit) => {
    const chance = chanceFrom('fair');
    const counts = Array(sides).fill(0);
    for (let number = 0; number < sides * 1000; number++) {
      counts[cast({ pool: [{ sides }], exploding: false, chance, key: [number, 0] })[0].face - 1]++;
    }
    expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(limit);
  });

  test('fall the same after an undo, whatever else joins the pool and in whatever order', () => {
    const seen = new Set();
    for (let seed = 0; seed < 30; seed++) {
      const game = gameOf([roll(undefined, { own: [HANDS, SON], exploding: true })], { seed: `${seed}` });
      const { dice } = game.state.challenge;
      seen.add(faces(game).join());
      expect(game.undo().play(roll(undefined, { own: [HANDS, SON], exploding: true })).state.challenge.dice).toEqual(
        dice,
      );
      game.undo().play(roll(undefined, { own: [SON, HANDS], lent: ['c2.1'], exploding: true }));
      expect(game.state.challenge.dice).toEqual(expect.arrayContaining(dice));
    }
    expect(seen.size).toBeGreaterThan(20);
  });
});
