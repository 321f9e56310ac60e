import { expect, test } from 'vitest';
import { linesOf } from '../../../src/engine/history';
import { checkFinal } from '../../../src/games/dont-die/rules/survival';
import { LANDING } from '../../../src/games/dont-die/ui/landing';
import { gameOf, kill, OTIS, obstacles, VERA, WITH_OPTION } from '../../support/dont-die';
import { english } from '../../support/english';

const wayOf = (game, id, left = 20) => LANDING.ways(game.view(), left).find((way) => way.id === id);

/** Takes a way as it is suggested, and checks that every line that it leads with is a marked ruling. */
function take(game, id, left = 20) {
  const way = wayOf(game, id, left);
  expect(way.blocked).toBeUndefined();
  expect(game.attempt(way.commands(way.amount?.suggested))).not.toHaveProperty('refused');
  expect(english(linesOf(game.game, game.timeline.steps.at(-1), 'room'))[0]).toMatch(/^Table ruling/);
  return game;
}

test('running the Clock out brings a Tension Point, once', () => {
  const game = take(gameOf(), 'point');
  expect(game.view().owed).toBe('point');
  expect(wayOf(game, 'point').blocked).toBeDefined();
});

test.each([
  [20, 2],
  [5, 0],
])('with %i minutes left, a new way out has %i Obstacles, and one Undo takes it back', (left, count) => {
  const game = take(gameOf(WITH_OPTION), 'option', left);
  expect(game.state.survival[1].obstacles).toHaveLength(count);
  expect(game.undo().state.survival).toHaveLength(1);
});

test.each([[[]], [obstacles('blocked')], [[kill(VERA), kill(OTIS)]]])(
  'the final Challenge is opened, after %j',
  (before) => {
    const game = take(gameOf([WITH_OPTION, before]), 'final');
    expect(checkFinal(game.state, game.state.survival[0])).toBeUndefined();
    expect(wayOf(game, 'final').blocked).toBeDefined();
  },
);

test('without a Survival Option there is no final Challenge to open', () => {
  expect(english(wayOf(gameOf(), 'final').blocked)).toContain('needs a Survival Option');
});

test('after the last Clock comes doom, and the way that runs it out says so', () => {
  const game = take(gameOf(), 'doom');
  expect(english(wayOf(game, 'point').detail)).toContain('doom');
  expect(take(game, 'point').play({ type: 'raise-tension' }).state.ending).toBe('doom');
});
