import { describe, expect, test } from 'vitest';
import { living } from '../../../src/games/dont-die/rules/lookup';
import { singledOut } from '../../../src/games/dont-die/rules/roll-off';
import { standingOf } from '../../../src/games/dont-die/rules/survival';
import { suggestedForFinal } from '../../../src/games/dont-die/rules/terms';
import {
  ADA,
  BO,
  COLD,
  CY,
  DALE,
  DI,
  failure,
  gameOf,
  HANDS,
  INTO_POINT,
  kill,
  meters,
  OTIS,
  obstacles,
  roll,
  SON,
  settle,
  TO_DISCOVERY,
  terms,
  VERA,
  WITH_OPTION,
  WREN,
} from '../../support/dont-die';
import { scenario } from '../../support/scenario';

const given = (...commands) => scenario(gameOf(commands));
const RAISE = { type: 'raise-tension' };
const SACRIFICE = { type: 'offer-hero-die', by: BO, sides: 6, sacrifice: true };
const zero = (faces, changes) => roll(faces, { kind: 'zero', own: [SON], ...changes });

describe('a Tension Point', () => {
  test('falls due at 0, drops the minutes below it, raises Tension and resets the Clock', () => {
    const { game } = given(meters({ clock: 1 }), roll([1]), settle());
    expect(game.view()).toMatchObject({ clock: 0, owed: 'point' });
    scenario(game)
      .when(roll([4], { who: OTIS }))
      .thenRefused('not-now');
    scenario(game)
      .when(RAISE)
      .thenEvents(
        { type: 'tension-rose', to: 2 },
        { type: 'clock-moved', to: 12, cause: 'reset' },
        { type: 'point-moved-on', step: 'danger' },
      );
  });

  test('waits for the Boons, which can lift the Clock off 0', () => {
    const game = gameOf([meters({ clock: 1 }), roll([1]), SACRIFICE, settle({ boons: [{ buys: 'minute', by: 1 }] })]);
    expect(game.view()).toMatchObject({ clock: 1, owed: 'play' });
  });

  test('turns a Situational Danger Core if there is one', () => {
    const { game } = given({ type: 'rule-new-danger', name: 'Rats', core: false }, meters({ clock: 0 }), RAISE);
    scenario(game).when({ type: 'add-core-danger', name: 'Fire' }).thenRefused('pick-situational');
    scenario(game)
      .when({ type: 'add-core-danger', danger: 'd5' })
      .thenEvents({ type: 'danger-turned-core', danger: 'd5' }, { type: 'point-moved-on', step: 'zero' });
  });

  test('that falls due during another waits its turn', () => {
    const game = gameOf([
      failure(VERA, COLD),
      INTO_POINT,
      meters({ clock: 1 }),
      zero([4, 1]),
      settle({ devolve: [HANDS, HANDS] }),
    ]);
    expect(game.view()).toMatchObject({ clock: 0, owed: 'option' });
    expect(game.play({ type: 'reveal-option', tie: { by: BO, opposes: WREN } }).view().owed).toBe('point');
  });

  test('is doom once Tension passes the number of players, dead or not', () => {
    expect(gameOf([kill(OTIS), meters({ tension: 3, clock: 0 }), RAISE]).state.ending).toBeUndefined();
    given(meters({ tension: 4, clock: 0 }))
      .when(RAISE)
      .thenEvents({ type: 'tension-rose', to: 5 }, { type: 'game-ended', ending: 'doom' });
  });
});

describe('the Zero Challenge', () => {
  test('is at the new Tension', () => {
    given(INTO_POINT)
      .when(zero([4, 4], { dangers: [COLD] }))
      .thenRefused('too-few-core');
  });

  test('reveals nothing after a Death, but does after a Heroic Sacrifice', () => {
    expect(gameOf([INTO_POINT, zero([1, 1]), settle()]).view().owed).toBe('play');
    expect(gameOf([INTO_POINT, zero([1, 1]), SACRIFICE, settle({ boons: [{ buys: 'fact' }] })]).view().owed).toBe(
      'option',
    );
  });

  test('refused, may pass on or be dropped', () => {
    const game = gameOf([INTO_POINT, { type: 'refuse', terms: terms({ kind: 'zero' }), devolve: [HANDS, SON] }]);
    expect(game.view().owed).toBe('zero');
    expect(game.play({ type: 'drop-challenge' }).view()).toMatchObject({ owed: 'play', survival: [] });
  });
});

describe('a Survival Option', () => {
  const reveal = {
    type: 'reveal-option',
    name: 'A raft',
    obstacles: { [CY]: 'It leaks' },
    tie: { by: DI, opposes: OTIS },
  };

  test('is told by the most Failure marks, dead or not, and every other player adds an Obstacle', () => {
    given(TO_DISCOVERY, kill(VERA))
      .when(reveal)
      .thenEvents(
        {
          type: 'option-revealed',
          narrator: ADA,
          name: 'A raft',
          obstacles: [
            { name: '', by: BO },
            { name: 'It leaks', by: CY },
            { name: '', by: DI, opposes: OTIS },
          ],
        },
        { type: 'point-moved-on' },
      );
    given(TO_DISCOVERY)
      .when({ ...reveal, tie: { by: ADA, opposes: OTIS } })
      .thenRefused('no-tie');
  });

  test('needs a roll-off for a tie, which an undo cannot change', () => {
    const { game } = given(TO_DISCOVERY, failure(WREN, COLD));
    scenario(game).when(reveal).thenRefused('tied');
    scenario(game).when({ type: 'roll-off', picked: BO }).thenRefused('not-tied');
    const picked = singledOut(game.play({ type: 'roll-off' }).state);
    expect([ADA, CY]).toContain(picked);
    expect(singledOut(game.undo().play({ type: 'roll-off' }).state)).toBe(picked);
  });

  test('has an Obstacle cleared by a met Need, and blocked by a Death', () => {
    const game = gameOf([
      WITH_OPTION,
      roll([4], { obstacle: 'o1.1' }),
      settle({ devolve: [HANDS, HANDS] }),
      roll([1], { obstacle: 'o1.2' }),
      settle(),
    ]);
    expect(game.state.survival[0].obstacles.map(({ status }) => status)).toEqual(['cleared', 'blocked', 'open']);
    scenario(game)
      .when(roll([4], { who: OTIS, obstacle: 'o1.2' }))
      .thenRefused('not-open');
  });

  test.each([
    [obstacles('cleared'), { toClear: 1, lives: 2 }],
    [obstacles('cleared', 'cleared', 'blocked'), { toClear: 0, lives: 1 }],
    [obstacles('blocked', 'blocked'), { toClear: 2, lives: 3, outOfReach: 'blocked' }],
    [[...obstacles('blocked'), ...[OTIS, WREN, DALE].map(kill)], { toClear: 2, lives: 3, outOfReach: 'too-few-alive' }],
  ])('shows its cost and its reach, case %#', (commands, standing) => {
    const { state } = gameOf([WITH_OPTION, commands]);
    expect(standingOf(state, state.survival[0])).toEqual(standing);
  });
});

describe('the final Challenge', () => {
  const ready = [...WITH_OPTION, ...obstacles('cleared', 'cleared')];
  const final = (faces) => roll(faces, { kind: 'final', option: 'o1', own: [HANDS] });
  const names = (game) => living(game.state).map(({ name }) => name);

  test('needs half the Obstacles cleared, and more alive than it would cost', () => {
    given(WITH_OPTION, obstacles('cleared'))
      .when(final([4, 4]))
      .thenRefused('not-attainable');
    given(ready, [OTIS, WREN, DALE].map(kill))
      .when(final([4, 4]))
      .thenRefused('too-costly');
    expect(suggestedForFinal(gameOf([ready]).state)).toBe(4);
  });

  test('costs a life for each uncleared Obstacle, and wins even if the Clock ran out', () => {
    const { game } = given(ready, meters({ clock: 1 }), final([4, 1]), settle({ devolve: [SON, SON] }));
    scenario(game)
      .when({ type: 'pay-lives', volunteers: [OTIS, WREN] })
      .thenRefused('too-many');
    scenario(game)
      .when({ type: 'pay-lives', volunteers: [OTIS] })
      .thenEvents(
        { type: 'died', who: OTIS, cause: 'volunteer', threats: [] },
        { type: 'lives-paid' },
        { type: 'game-ended', ending: 'won' },
      );
  });

  test('draws lots when nobody volunteers, the same after an undo', () => {
    const game = gameOf([ready, final([4, 4]), settle(), { type: 'pay-lives', volunteers: [] }]);
    const survivors = names(game);
    expect(survivors).toHaveLength(3);
    expect(names(game.undo().play({ type: 'pay-lives', volunteers: [] }))).toEqual(survivors);
  });

  test('records who lost real lots', () => {
    const game = gameOf([ready, final([4, 4]), settle(), { type: 'pay-lives', volunteers: [OTIS], realLots: true }]);
    expect(game.state.characters[1].fate.cause).toBe('lot');
  });

  test('counts a Heroic Sacrifice as one of the lives', () => {
    const game = gameOf([ready, final([1, 1]), SACRIFICE, settle({ boons: [{ buys: 'fact' }] })]);
    expect([game.state.ending, names(game)]).toEqual(['won', ['Otis', 'Wren', 'Dale']]);
  });

  test('is lost with a Death, and left open by a refusal', () => {
    const refusal = { type: 'refuse', terms: terms({ kind: 'final', option: 'o1' }), devolve: [SON, SON] };
    const { game } = given(ready, refusal, final([1, 1]), settle());
    scenario(game)
      .when(roll([4], { kind: 'final', option: 'o1', who: OTIS }))
      .thenRefused('out-of-reach');
  });
});

test('the game ends when everyone is dead, or by agreement, and then only its epilogue can change', () => {
  expect(gameOf([[OTIS, WREN, DALE].map(kill), meters({ clock: 1 }), roll([1]), settle()]).view()).toMatchObject({
    ending: 'all-dead',
    owed: 'over',
  });
  const { game } = given({ type: 'stop-game' }, { type: 'mark-goal', asset: SON, achieved: true });
  scenario(game)
    .when(roll([4]))
    .thenRefused('over');
});
