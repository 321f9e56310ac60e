import { describe, expect, test } from 'vitest';
import { assetOf } from '../../../src/games/dont-die/rules/lookup';
import {
  ADA,
  BO,
  COLD,
  CY,
  gameOf,
  HANDS,
  kill,
  LOOTERS,
  meters,
  OTIS,
  roll,
  SON,
  settle,
  VERA,
  WATER,
  WIRES,
} from '../../support/dont-die';
import { english } from '../../support/english';
import { scenario } from '../../support/scenario';

const given = (...commands) => scenario(gameOf(commands));
const settled = (result, ...unbeaten) => ({ type: 'challenge-settled', result, unbeaten });
const told = { type: 'narrated', narrator: BO, text: '' };
const clock = (to, cause = 'outcome') => ({ type: 'clock-moved', to, cause });
const FACT = { buys: 'fact' };

describe('a Blitz', () => {
  const blitz = [meters({ clock: 6 }), roll([4, 9, 5], { own: [HANDS, SON] })];

  test('gives a Charge, a Boon for each spare score, and may move the Clock', () => {
    given(blitz)
      .when(
        settle({ charge: SON, swing: -1, boons: [{ buys: 'fact', text: 'A boat' }], narrator: CY, narration: 'Phew' }),
      )
      .thenEvents(
        settled('blitz'),
        { type: 'narrated', narrator: CY, text: 'Phew' },
        clock(5),
        { type: 'charged', asset: SON, charges: 1 },
        { type: 'fact-added', text: 'A boat' },
      );
  });

  test('moves the Clock by all of the difference, and never past its start', () => {
    const three = roll([4, 9, 5], { dangers: [WATER, WIRES, COLD], own: [HANDS, SON] });
    expect(gameOf([meters({ clock: 6 }), three, settle({ swing: 1 })]).state.clock).toBe(8);
    expect(gameOf([meters({ clock: 11 }), three, settle({ swing: 1 })]).state.clock).toBe(12);
    expect(gameOf([meters({ clock: 6, tension: 3 }), three, settle({ swing: 1 })]).state.clock).toBe(6);
  });

  test('with only lent dice earns no Charge', () => {
    given(roll([4, 4], { lent: ['c2.1'] }))
      .when(settle())
      .thenEvents(settled('blitz'), told);
  });

  test('needs its Boons spent, no more, and another player to narrate', () => {
    given(blitz).when(settle()).thenRefused('boons');
    given(blitz)
      .when(settle({ boons: [FACT, FACT] }))
      .thenRefused('boons');
    given(blitz)
      .when(settle({ boons: [FACT], narrator: ADA }))
      .thenRefused('own-narrator');
  });
});

describe('a Boon', () => {
  const oneBoon = [
    meters({ clock: 6 }),
    roll([4, 9, 5], { dangers: [WATER], fresh: ['Rats'], own: [HANDS], lent: ['c2.2'] }),
  ];

  test.each([
    [
      { buys: 'charge', asset: HANDS },
      { type: 'charged', asset: HANDS, charges: 2 },
    ],
    [
      { buys: 'lock', danger: WATER },
      { type: 'danger-locked', danger: WATER },
    ],
    [
      { buys: 'removal', danger: 'd5' },
      { type: 'danger-removed', danger: 'd5' },
    ],
    [{ buys: 'minute', by: 1 }, clock(7, 'boon')],
    [{ buys: 'minute', by: -1 }, clock(5, 'boon')],
  ])('buys %j', (boon, event) => {
    given(oneBoon)
      .when(settle({ boons: [boon] }))
      .thenEvents(settled('blitz'), told, { type: 'charged', asset: HANDS, charges: 1 }, event);
  });

  test.each([
    { buys: 'charge', asset: SON },
    { buys: 'charge', asset: 'c2.2' },
    { buys: 'lock', danger: COLD },
    { buys: 'lock', danger: 'd5' },
    { buys: 'removal', danger: WATER },
  ])('does not buy %j', (boon) => {
    given(oneBoon)
      .when(settle({ boons: [boon] }))
      .thenRefused('bad-boon');
  });
});

describe('a Skate', () => {
  const skate = [
    meters({ tension: 2 }),
    roll([2, 7, 3], { dangers: [WATER, WIRES, LOOTERS], own: [HANDS], lent: ['c2.2'] }),
  ];

  test('costs a minute for each unbeaten Danger and helper, Tension devolutions and a Failure', () => {
    given(skate)
      .when(settle({ devolve: [HANDS, SON], failure: LOOTERS }))
      .thenEvents(
        settled('skate', WIRES, LOOTERS),
        told,
        clock(9),
        { type: 'devolved', asset: HANDS, to: 8 },
        { type: 'devolved', asset: SON, to: 6 },
        { type: 'failure-marked', who: VERA, threat: LOOTERS, marks: 1 },
      );
  });

  test('marks only an unbeaten Danger, but the roller may swap which are beaten', () => {
    const choices = { devolve: [SON, SON], failure: WATER };
    given(skate).when(settle(choices)).thenRefused('bad-failure');
    expect(english(assetOf(gameOf([skate, settle({ ...choices, wishes: [LOOTERS] })]).state, 'c1.3').name)).toBe(
      'Black water',
    );
  });
});

test('a Death costs a minute for each Danger, frees locks, and a triple still feeds the Hero Pool', () => {
  const game = given({ type: 'rule-danger', danger: COLD, locked: true }, roll([3, 3, 3], { own: [SON, HANDS] }))
    .when(settle())
    .thenEvents(
      settled('death', WATER, WIRES),
      told,
      clock(10),
      { type: 'died', who: VERA, cause: 'dangers', threats: [WATER, WIRES] },
      { type: 'hero-die-earned', sides: 6 },
    );
  expect([game.state.dangers[3].locked, game.state.previous]).toEqual([false, undefined]);
});

test('a triple earns one die, of the smallest size among its final faces', () => {
  const pool = { own: [HANDS, SON], lent: ['c2.1', 'c3.1', 'c4.1'] };
  expect(gameOf([roll([1, 2, 2, 2, 3, 3], pool), settle()]).state.heroPool).toEqual([6, 6, 6, 6, 8]);
  expect(gameOf([roll([1, 1, 2, 2, 2, 1], pool), settle()]).state.heroPool).toEqual([6, 6, 6, 6, 6]);
});

describe('a Hero die', () => {
  const offer = (changes) => ({ type: 'offer-hero-die', by: BO, sides: 6, ...changes });
  const dying = [meters({ clock: 6 }), roll([1, 2], { own: [HANDS] })];

  test('leaves the pool, and its face is that many scores', () => {
    const game = gameOf([kill(OTIS), dying, offer({ faces: [3] }), settle({ swing: 1, boons: [FACT] })]);
    expect(game.state).toMatchObject({ heroPool: [6, 6, 6], clock: 7 });
    expect(game.state.characters[0].fate).toBeUndefined();
  });

  test('neither explodes nor makes a triple', () => {
    given(roll([1], { exploding: true }))
      .when(offer({ faces: [6] }))
      .thenEvents({ type: 'hero-offered', by: BO, sides: 6, face: 6 });
    expect(gameOf([roll([2, 2], { own: [HANDS] }), offer({ faces: [2] }), settle()]).state.heroPool).toHaveLength(3);
  });

  test('unrolled, makes a Death a Heroic Sacrifice with one Boon', () => {
    given(dying, offer({ sacrifice: true }))
      .when(settle({ boons: [{ buys: 'lock', danger: WATER }] }))
      .thenEvents(
        settled('sacrifice', WATER, WIRES),
        told,
        clock(4),
        { type: 'died', who: VERA, cause: 'sacrifice', threats: [WATER, WIRES] },
        { type: 'danger-locked', danger: WATER },
      );
    given(roll([4]))
      .when(offer({ sacrifice: true }))
      .thenRefused('not-dying');
  });

  test('comes after the roll, from another player, once, and never when asked for', () => {
    given().when(offer()).thenRefused('not-now');
    given(dying)
      .when(offer({ by: ADA }))
      .thenRefused('own-offer');
    given(dying)
      .when(offer({ sides: 8 }))
      .thenRefused('no-such-die');
    given(dying, offer()).when(offer()).thenRefused('one-hero-die');
    given(dying, { type: 'mark-asked', asked: true }).when(offer()).thenRefused('asked');
    given(meters({ heroPool: [] }), dying)
      .when(offer())
      .thenRefused('empty-pool');
  });
});
