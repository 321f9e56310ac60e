import { describe, expect, test } from 'vitest';
import { oddsOf } from '../../../src/games/dont-die/rules/pool';
import { verdictOf } from '../../../src/games/dont-die/rules/verdict';
import {
  BO,
  COLD,
  failure,
  gameOf,
  HANDS,
  INTO_POINT,
  kill,
  LOOTERS,
  meters,
  OTIS,
  roll,
  SON,
  settle,
  terms,
  VERA,
  WATER,
  WIRES,
} from '../../support/dont-die';
import { scenario } from '../../support/scenario';

const hardcore = (...commands) => gameOf(commands, { mode: 'hardcore' });
const given = (...commands) => scenario(hardcore(...commands));
const tallies = (danger, count) => ({ type: 'rule-danger', danger, tallies: count });
const verdict = ({ state }) => verdictOf(state, state.challenge);
const hero = (face) => ({ type: 'offer-hero-die', by: BO, sides: 6, faces: [face] });

test('minutes buy nothing, but Tools still arrive', () => {
  given().when({ type: 'buy-asset', who: VERA, kind: 'knack', name: 'Rowing', sides: 6 }).thenRefused('hardcore');
  expect(hardcore({ type: 'give-tool', who: VERA, by: BO, name: 'Rope' }).state.characters[0].assets).toHaveLength(3);
});

test('a Fear raises every difficulty, and the face that a Boon needs', () => {
  const game = hardcore(tallies(WATER, 2), roll([4, 7, 5], { fear: true, own: [HANDS, SON] }));
  expect(game.state.challenge.threats.map(({ difficulty }) => difficulty)).toEqual([7, 5]);
  expect(verdict(game)).toMatchObject({ result: 'blitz', boons: 0 });
});

test.each([
  [
    'dice are matched to beat the most',
    [tallies(WATER, 3), roll([5, 8], { own: [HANDS] })],
    { result: 'blitz', boons: 0, swing: 0, beaters: [1, 0] },
  ],
  [
    'a die that beats nothing saves nobody',
    [tallies(WATER, 2), tallies(WIRES, 3), roll([4, 5], { own: [HANDS] })],
    { result: 'death', minutesLost: 2 },
  ],
  [
    'a Hero score beats any Danger',
    [
      meters({ tension: 3 }),
      tallies(LOOTERS, 5),
      roll([4, 4], { dangers: [WATER, WIRES, LOOTERS], own: [HANDS] }),
      hero(1),
    ],
    { result: 'blitz', boons: 0, swing: 0, beaters: [0, 1, 'hero'] },
  ],
])('%s', (_, commands, expected) => {
  expect(verdict(hardcore(meters({ tension: 2 }), commands))).toMatchObject(expected);
});

test('a Tension Point puts a tally on a starting Core Danger', () => {
  given(INTO_POINT).when({ type: 'tally-danger', danger: 'd5' }).thenRefused('not-starting');
  given(INTO_POINT)
    .when({ type: 'tally-danger', danger: COLD })
    .thenEvents({ type: 'danger-tallied', danger: COLD, tallies: 1 }, { type: 'point-moved-on', step: 'code-red' });
});

describe('a Code Red', () => {
  const due = [failure(VERA, COLD), ...INTO_POINT, { type: 'tally-danger', danger: COLD }];
  const codeRed = (faces, changes) => roll(faces, { kind: 'code-red', ...changes });

  test('falls on the living character with the most marks, and cannot be refused', () => {
    given(due)
      .when(codeRed([4], { who: OTIS }))
      .thenRefused('not-singled-out');
    given(due)
      .when({ type: 'refuse', terms: terms({ kind: 'code-red' }), devolve: [SON, SON] })
      .thenRefused('code-red');
    const game = hardcore(due, kill(VERA), { type: 'roll-off', picked: OTIS }, codeRed([4], { who: OTIS }));
    expect(game.state.challenge.who).toBe(OTIS);
  });

  test('is exactly Tension Core Dangers, locked or not', () => {
    given(due)
      .when(codeRed([4], { dangers: [WATER, WIRES, COLD] }))
      .thenRefused('too-many-dangers');
    expect(hardcore(due, { type: 'rule-danger', danger: WATER, locked: true }, codeRed([4])).view().owed).toBe(
      'result',
    );
  });

  test('kills on anything short of a Blitz, and its odds say so', () => {
    const game = hardcore(due, codeRed([4, 1], { lent: ['c2.1'] }));
    const odds = oddsOf(game.state.challenge, game.state.challenge.dice, false);
    expect([odds.skate, odds.death]).toEqual([0, expect.closeTo(0.65)]);
    expect(game.play(settle()).view()).toMatchObject({ owed: 'zero', clock: 9 });
    expect(game.state.characters[0].fate).toEqual({ cause: 'dangers', threats: [WIRES] });
  });

  test('can be saved by a Hero die', () => {
    expect(verdict(hardcore(due, codeRed([4]), hero(1))).result).toBe('blitz');
  });
});
