import { describe, expect, test } from 'vitest';
import { talliesOf } from '../../../src/games/dont-die/rules/failures';
import { assetOf } from '../../../src/games/dont-die/rules/lookup';
import {
  ADA,
  BO,
  failure,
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
} from '../../support/dont-die';
import { english } from '../../support/english';
import { scenario } from '../../support/scenario';

const given = (...commands) => scenario(gameOf(commands));
const buy = (changes) => ({ type: 'buy-asset', who: VERA, kind: 'knack', name: 'Rowing', sides: 6, ...changes });

describe('buying an Asset', () => {
  test.each([
    [6, 9],
    [8, 5],
  ])('at d%i leaves %i minutes', (sides, to) => {
    given()
      .when(buy({ sides }))
      .thenEvents(
        { type: 'asset-bought', who: VERA, kind: 'knack', name: 'Rowing', sides, inChallenge: false },
        { type: 'clock-moved', to, cause: 'asset' },
      );
  });

  test('works with too few minutes, but not at 0', () => {
    const { game } = given(meters({ clock: 2 }), buy());
    expect(game.view()).toMatchObject({ clock: 0, owed: 'point' });
    scenario(game)
      .when(buy({ name: 'Diving' }))
      .thenRefused('no-minutes');
  });

  test('in a Challenge keeps the Tension Point waiting until it is settled or left', () => {
    const bought = [meters({ clock: 2 }), buy({ inChallenge: true })];
    expect(gameOf([bought, roll([4, 4], { own: ['c1.3'] })]).view().owed).toBe('result');
    expect(gameOf([bought, roll([4, 4], { own: ['c1.3'] }), settle()]).view().owed).toBe('point');
    expect(gameOf([bought, { type: 'set-aside' }]).view().owed).toBe('point');
  });

  test('is refused after the roll, at d4 or d10, for a Tool, and for the dead', () => {
    given(roll([4]))
      .when(buy())
      .thenRefused('already-rolled');
    for (const changes of [{ sides: 4 }, { sides: 10 }, { kind: 'tool' }])
      given().when(buy(changes)).thenRefused('not-for-sale');
    given(kill(VERA)).when(buy()).thenRefused('not-alive');
  });
});

test('a Tool is a free d6 from another player', () => {
  const tool = { type: 'give-tool', who: VERA, name: 'Rope' };
  given()
    .when({ ...tool, by: ADA })
    .thenRefused('own-tool');
  const game = given(kill(OTIS))
    .when({ ...tool, by: BO })
    .thenEvents({ type: 'tool-given', who: VERA, by: BO, name: 'Rope', sides: 6 });
  expect([assetOf(game.state, 'c1.3').sides, game.state.clock]).toEqual([6, 12]);
});

describe('a third Charge', () => {
  const thirdOn = (asset) => [ruleAsset(asset, { charges: 2 }), roll([4, 4], { own: [asset] }), settle()];

  test('clears the dots, and is spent before anything else', () => {
    const { game } = given(thirdOn(SON));
    expect(assetOf(game.state, SON).charges).toBe(0);
    scenario(game)
      .when(roll([4]))
      .thenRefused('not-now');
    scenario(game).when({ type: 'raise-asset' }).thenEvents({ type: 'asset-raised', asset: SON, to: 10 });
    expect(game.view().owed).toBe('play');
  });

  test('on a d10 can only bring a related d6', () => {
    const { game } = given(thirdOn(HANDS));
    scenario(game).when({ type: 'raise-asset' }).thenRefused('at-the-top');
    game.play({ type: 'branch-asset', kind: 'quality', name: 'Calm' });
    expect(assetOf(game.state, 'c1.3')).toMatchObject({ kind: 'quality', name: 'Calm', sides: 6 });
  });

  test('cannot make a second living holder of a d10', () => {
    const { game } = given(buy({ name: 'KNOWS  the rivér', sides: 8 }), thirdOn('c1.3'));
    expect(scenario(game).when({ type: 'raise-asset' }).thenRefused('d10-clash').reason).toContain('Otis');
    expect(assetOf(game.play(kill(OTIS), { type: 'raise-asset' }).state, 'c1.3').sides).toBe(10);
  });
});

describe('devolving', () => {
  const refusing = (...devolve) => ({ type: 'refuse', terms: terms(), devolve });

  test('stacks, keeps Charges, and below d4 leaves the Asset on the sheet as lost', () => {
    const { game } = given(meters({ tension: 2 }), ruleAsset(SON, { charges: 2 }), refusing(SON, SON));
    expect(assetOf(game.state, SON)).toMatchObject({ sides: 4, charges: 2, lost: false });
    scenario(game).when(refusing(SON, SON)).thenRefused('no-die');
    expect(assetOf(game.play(refusing(SON, HANDS)).state, SON)).toMatchObject({ sides: undefined, lost: true });
    scenario(game)
      .when(roll([4, 4], { own: [SON] }))
      .thenRefused('no-die');
  });

  test('is owed in full, from one’s own sheet', () => {
    given().when(refusing()).thenRefused('devolutions');
    given().when(refusing(SON, SON)).thenRefused('devolutions');
    given().when(refusing('c2.1')).thenRefused('no-die');
  });

  test('drops what the sheet cannot pay', () => {
    const { game } = given(meters({ tension: 2 }), ruleAsset(HANDS, { die: 'lost' }), ruleAsset(SON, { die: 4 }));
    expect(game.play(refusing(SON), refusing()).state.clock).toBe(10);
  });
});

describe('a Failure', () => {
  const FAILURE = 'c1.3';

  test('is noted, becomes a d6, and steps up at the fifth and eighth marks', () => {
    const game = gameOf();
    const seen = Array.from({ length: 10 }, () => {
      game.play(meters({ clock: 12 }), ruleAsset(SON, { die: 8 }), roll([4]), settle({ devolve: [SON] }));
      const asset = assetOf(game.state, FAILURE);
      return `${asset.sides ?? '-'}/${talliesOf(asset)}`;
    });
    expect(seen).toEqual(['-/0', '6/0', '6/1', '6/2', '8/0', '8/1', '8/2', '10/0', '10/0', '10/0']);
    expect(english(assetOf(game.state, FAILURE))).toMatchObject({ name: 'Live wires', marks: 10, charges: 0 });
  });

  const fourMarks = [failure(VERA, WIRES), ruleAsset(FAILURE, { die: 6, marks: 4 })];

  test('costs another Asset from the pool when it steps up', () => {
    const { game } = given(fourMarks, roll([4, 1, 2], { own: [HANDS, FAILURE] }));
    for (const toll of [undefined, FAILURE, SON])
      scenario(game)
        .when(settle({ devolve: [SON], toll }))
        .thenRefused('toll');
    game.play(settle({ devolve: [SON], toll: HANDS }));
    expect(game.state.characters[0].assets.map(({ sides }) => sides)).toEqual([8, 6, 8]);
  });

  test('is rolled only against its Danger, and takes no Charge', () => {
    given(fourMarks)
      .when(roll([4, 4], { dangers: [WATER, LOOTERS], own: [FAILURE] }))
      .thenRefused('wrong-danger');
    given(fourMarks, roll([4, 4], { own: [FAILURE] }))
      .when(settle({ charge: FAILURE }))
      .thenRefused('bad-charge');
  });

  test('stays when its Danger turns Core', () => {
    const skate = [roll([4], { dangers: [WATER], fresh: ['Rats'] }), settle({ devolve: [SON] })];
    const turn = [meters({ clock: 0 }), { type: 'raise-tension' }, { type: 'add-core-danger', danger: 'd5' }];
    const game = gameOf([
      skate,
      turn,
      roll([4], { kind: 'zero', dangers: [WATER, 'd5'] }),
      settle({ devolve: [HANDS, HANDS] }),
    ]);
    expect(assetOf(game.state, FAILURE)).toMatchObject({ name: 'Rats', marks: 2, sides: 6 });
  });
});

test('only a Goal can be achieved', () => {
  given()
    .when({ type: 'mark-goal', asset: SON, achieved: true })
    .thenEvents({ type: 'goal-marked', asset: SON, achieved: true });
  given().when({ type: 'mark-goal', asset: HANDS, achieved: true }).thenRefused('not-a-goal');
});
