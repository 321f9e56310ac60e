import { expect, test } from 'vitest';
import { historyOf, labelOf } from '../../../src/engine/history';
import {
  ADA,
  BO,
  bunker,
  CYRUS,
  deckOf,
  END_DAY,
  FEED_ALL,
  leave,
  linesIn,
  START_DAY,
} from '../../support/gimme-shelter';
import { rules } from '../../support/gimme-shelter-bot';
import { scenario } from '../../support/scenario';

const queue = (day, noise, who = ADA) => ({ type: 'queue-noise', who, day, noise });
const NEXT_DAY = [END_DAY, FEED_ALL, START_DAY];
const outside = () => bunker({ leftOut: deckOf(), food: 40 }).play(leave(ADA, BO), { type: 'shut-door', seen: true });

/** Lets time run to the next deadline, as the host would. Answers the seconds that it took. */
function wait(game) {
  const { at, expire } = rules.due(game.state);
  const seconds = (at - game.now) / 1000;
  game.now = at;
  game.play(expire(at - 1000, at));
  return seconds;
}

test('a noise sounds once, in the middle of its own day, and the siren keeps its time', () => {
  const game = outside().play(queue(3, 'howl'), ...NEXT_DAY);
  expect(wait(game)).toBe(420);
  const quiet = wait(game.play(FEED_ALL, START_DAY));
  expect(quiet).toBeGreaterThan(60);
  expect(linesIn(game).at(-1)).toBe('A noise outside: Something howls, twice.');
  expect(linesIn(game, 'all').at(-1)).toContain('left by Ada');
  expect(quiet + wait(game)).toBeCloseTo(420);
  expect(game.state).toMatchObject({ phase: 'rations', noises: [] });
});

test('noises that missed their day come early in the next, apart', () => {
  const game = outside().play(queue(2, 'howl'), queue(2, 'wind', BO), ...NEXT_DAY, ...NEXT_DAY);
  expect([wait(game), wait(game), wait(game)]).toEqual([20, 20, 380]);
});

test('a noise can be changed or taken off, and lapses with its exit', () => {
  const game = outside().play(queue(2, 'howl'), queue(2, 'wind'), queue(3, 'crows'), queue(3));
  expect(game.view({ player: ADA }).noises).toMatchObject([{ day: 2, noise: 'wind' }]);
  expect(game.undo().undo().state.noises).toBeUndefined();
  expect(game.redo().state.noises).toHaveLength(1);
});

test('only those who are gone queue noises, and only for the coming days', () => {
  scenario(outside())
    .when(queue(2, 'howl', CYRUS))
    .thenRefused('inside');
  for (const day of [1, 8]) scenario(outside()).when(queue(day, 'howl')).thenRefused('not-now');
  const dead = outside().play({ type: 'rule-health', who: CYRUS, health: 'dead' }, queue(2, 'howl', CYRUS));
  expect(dead.state.noises).toHaveLength(1);
});

test('until it sounds, a queued noise changes nothing that the room or another player sees', () => {
  const seen = (game) =>
    ['room', { player: BO }, { player: CYRUS }].map((viewer) => ({
      view: game.view(viewer),
      history: historyOf(rules, game.timeline.steps, viewer).map(({ lines }) => lines),
      undo: labelOf(rules, game.timeline.toUndo('rules')),
    }));
  const [plain, noisy] = [outside(), outside().play(queue(2, 'howl'))];
  for (const command of NEXT_DAY) {
    expect(seen(noisy)).toEqual(seen(plain));
    for (const game of [plain, noisy]) game.play(command);
  }
  expect(seen(noisy)).toEqual(seen(plain));
  wait(noisy);
  expect(seen(noisy)[0].undo).toEqual(seen(plain)[0].undo);
});
