import { expect } from 'vitest';
import { isRefusal } from '../../src/engine/game';
import { Playthrough } from '../../src/engine/playthrough';
import { english } from './english';

export const NOON = Date.UTC(2026, 5, 6, 12);

/** `const given = scenariosOf(rules)`, then `given(...commands).when(command).thenEvents(...)`. */
export function scenariosOf(rules, seed = 'test') {
  return (...commands) => scenario(new Playthrough(rules, seed, NOON).play(...commands.flat()));
}

/** The same, from a game that is already under way. */
export function scenario(game) {
  return {
    game,
    when(command) {
      const outcome = game.attempt(command);
      return {
        /** Compares whole events. */
        thenEvents(...events) {
          expect(outcome).toEqual(events);
          return game;
        },
        thenRefused(code) {
          expect(isRefusal(outcome) ? outcome.refused : outcome).toBe(code);
          expect(english(outcome.reason)).toMatch(/\w.*[.?!]”?$/);
          return english(outcome);
        },
      };
    },
  };
}
