import { describe, expect, test } from 'vitest';
import { STOCK_CONCEPTS } from '../../../src/games/dont-die/content/scenarios';
import {
  longestWaiting,
  needsBreather,
  suggestedChallenger,
  suggestedNarrator,
} from '../../../src/games/dont-die/rules/spotlight';
import { BO, CY, DALE, gameOf, kill, OTIS, roll, settle, VERA, WATER, WREN } from '../../support/dont-die';

const turns = (...rollers) => rollers.flatMap((who) => [roll([4], { who, dangers: [WATER] }), settle()]);
const waiting = (...commands) => longestWaiting(gameOf(commands).view()).map(({ id }) => id);
const suggested = (view) => [suggestedChallenger(view), suggestedNarrator(view)];

describe('who has waited longest', () => {
  test('is nobody after one roll', () => expect(waiting(turns(VERA))).toEqual([]));
  test('is everyone who has had no roll', () => expect(waiting(turns(VERA, OTIS, VERA))).toEqual([WREN, DALE]));
  test('is then whoever rolled longest ago', () => expect(waiting(turns(OTIS, VERA, WREN, DALE))).toEqual([OTIS]));
  test('is never a dead character', () => expect(waiting(turns(VERA, OTIS), kill(WREN))).toEqual([DALE]));
  test('is not someone who has just arrived', () => {
    const join = { type: 'join', name: 'Zed', concept: STOCK_CONCEPTS[9] };
    expect(waiting(turns(OTIS, VERA, WREN, DALE), join)).toEqual([OTIS]);
  });
});

test('a breather is due after four Challenges in a row, until the scene ends', () => {
  const game = gameOf(turns(VERA, OTIS, WREN));
  expect(needsBreather(game.view())).toBe(false);
  expect(needsBreather(game.play(...turns(DALE)).view())).toBe(true);
  expect(needsBreather(game.play({ type: 'end-scene' }).view())).toBe(false);
});

describe('the suggested Challenger and narrator', () => {
  test('are nobody while all live', () => expect(suggested(gameOf().view())).toEqual([undefined, undefined]));
  test('are a dead character’s player', () => expect(suggested(gameOf([kill(WREN)]).view())).toEqual([CY, CY]));
  test('take turns when two have died', () => {
    const game = gameOf([kill(OTIS), kill(WREN)]);
    expect(suggested(game.view())).toEqual([BO, CY]);
    expect(suggested(game.play(...turns(VERA)).view())).toEqual([CY, BO]);
  });
  test('are never a player who has left', () => {
    expect(suggested(gameOf([kill(WREN), { type: 'leave', player: CY }]).view())).toEqual([undefined, undefined]);
  });
});
