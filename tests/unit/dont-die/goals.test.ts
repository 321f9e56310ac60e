import { describe, expect, test } from 'vitest';
import { Playthrough } from '../../../src/engine/playthrough';
import { STOCK_CONCEPTS } from '../../../src/games/dont-die/content/scenarios';
import { winOf } from '../../../src/games/dont-die/rules/endings';
import { awaitingGoal, awaitingObstacles } from '../../../src/games/dont-die/rules/goals';
import { openObstacles } from '../../../src/games/dont-die/rules/survival';
import {
  ADA,
  DALE,
  gameOf,
  HANDS,
  kill,
  OTIS,
  obstacles,
  roll,
  SON,
  settle,
  VERA,
  WATER,
  WITH_OPTION,
  WREN,
} from '../../support/dont-die';
import { rules, setup } from '../../support/dont-die-bot';
import { english } from '../../support/english';
import { scenario } from '../../support/scenario';

const ids = (items) => items.map(({ id }) => id);
const goalOf = (game) => game.state.characters[0].assets[1];

describe('Goals with Obstacles', () => {
  const OBSTRUCT = { type: 'obstruct-goal', who: VERA, obstacles: [' The bridge is  out ', ''] };
  const [BRIDGE, OTHER] = [`${SON}.1`, `${SON}.2`];
  const obstructed = (...commands) => gameOf([OBSTRUCT, ...commands], { options: ['goal-obstacles'] });
  const attempt = (obstacle, face, who = VERA) => [roll([face], { who, obstacle, dangers: [WATER] }), settle()];
  const rule = (obstacle, status) => ({ type: 'rule-obstacle', obstacle, status });

  test('each first Goal takes two, once', () => {
    const game = obstructed();
    expect(openObstacles(game.view()).map(({ name }) => name)).toEqual(['The bridge is out', '']);
    expect(ids(awaitingObstacles(game.view()))).toEqual([OTIS, WREN, DALE]);
    scenario(game).when(OBSTRUCT).thenRefused('not-due');
  });

  test('the Goal itself cannot be the Need', () => {
    scenario(obstructed())
      .when(roll([4], { goal: SON }))
      .thenRefused('goal-closed');
  });

  test('need the option', () => void scenario(gameOf()).when(OBSTRUCT).thenRefused('option-off'));

  test('the Goal is achieved when both are cleared, by anyone', () => {
    const game = obstructed(attempt(BRIDGE, 4));
    expect(goalOf(game).achieved).toBe(false);
    expect(goalOf(game.play(...attempt(OTHER, 4, OTIS))).achieved).toBe(true);
  });

  test('a Death blocks one, and the other is no longer offered', () => {
    const game = obstructed(attempt(BRIDGE, 1, OTIS));
    expect(game.state.characters[0].obstacles.map(({ status }) => status)).toEqual(['blocked', 'open']);
    expect(openObstacles(game.view())).toEqual([]);
  });

  test('the Goal follows rulings on them, there and back', () => {
    const game = obstructed(rule(BRIDGE, 'cleared'), rule(OTHER, 'cleared'));
    expect(goalOf(game).achieved).toBe(true);
    expect(goalOf(game.play(rule(OTHER, 'open'))).achieved).toBe(false);
  });

  test('they wait while the option is switched off', () => {
    const turn = (on) => ({ type: 'switch-option', option: 'goal-obstacles', on });
    const game = obstructed(turn(false));
    expect([...openObstacles(game.view()), ...awaitingObstacles(game.view())]).toEqual([]);
    expect(ids(openObstacles(game.play(turn(true)).view()))).toEqual([BRIDGE, OTHER]);
  });
});

describe('Faction Goals', () => {
  const WRITE = { type: 'write-goal', who: VERA, goal: 'Keep the sample cold' };
  const dealt = (deal, ...commands) => gameOf(commands, { options: [deal, 'faction-goals', 'fresh-blood'] });

  test('no Goal is written before the deal, and setup needs none', () => {
    const first = setup({ options: ['open-factions', 'faction-goals', 'goal-obstacles'] });
    first.seats[1].concept.goal = '';
    const game = new Playthrough(rules, 'test', 0).play(first);
    expect(english(goalOf(game).name)).toBe('Not written yet');
    expect(ids(awaitingGoal(game.view()))).toEqual([VERA, OTIS, WREN, DALE]);
    expect(ids(awaitingObstacles(game.play(WRITE).view()))).toEqual([VERA]);
  });

  test('a secret slip is read first, and the Goal is written once', () => {
    const game = dealt('secret-factions');
    scenario(game).when(WRITE).thenRefused('slip-first');
    game.play({ type: 'see-slip', player: ADA });
    expect(game.attempt({ ...WRITE, goal: ' ' })).toHaveProperty('refused');
    expect(goalOf(game.play(WRITE))).toMatchObject({ name: 'Keep the sample cold', sides: 8 });
    scenario(game).when(WRITE).thenRefused('has-goal');
  });

  test('a latecomer’s Goal waits too, but not that of a player who knows their side', () => {
    const join = { type: 'join', name: 'Zed', concept: STOCK_CONCEPTS[8] };
    const again = { type: 'bring-character', player: ADA, concept: STOCK_CONCEPTS[9] };
    expect(ids(awaitingGoal(dealt('open-factions', join, kill(VERA), again).view()))).toEqual([OTIS, WREN, DALE, 'c5']);
  });

  test('do nothing without factions', () => {
    expect(awaitingGoal(gameOf([], { options: ['faction-goals'] }).view())).toEqual([]);
  });
});

describe('a win', () => {
  const achieve = (who) => ({ type: 'mark-goal', asset: `${who}.2`, achieved: true });
  const won = (...achievers) =>
    gameOf([
      WITH_OPTION,
      obstacles('cleared', 'cleared', 'cleared'),
      kill(DALE),
      roll([4, 5], { kind: 'final', option: 'o1', own: [HANDS] }),
      settle(),
      achievers.map(achieve),
    ]).view();

  test.each([
    ['A full win', [VERA, OTIS, WREN]],
    ['A partial win', [VERA, DALE]],
    ['Bare survival', [DALE]],
  ])('counts only the survivors’ Goals: %s', (name, achievers) => {
    expect(english(winOf(won(...achievers)).name)).toBe(name);
  });

  test('is not any other ending', () => expect(winOf(gameOf([{ type: 'stop-game' }]).view())).toBeUndefined());
});
