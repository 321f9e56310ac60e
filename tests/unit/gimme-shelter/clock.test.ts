import { expect, test } from 'vitest';
import { labelOf } from '../../../src/engine/history';
import { asMinutes, timeLeft } from '../../../src/games/gimme-shelter/rules/clock';
import { english } from '../../support/english';
import {
  ADA,
  bunker,
  DRAW,
  deckOf,
  END_DAY,
  FEED_ALL,
  leave,
  linesIn,
  START_DAY,
  THEO,
} from '../../support/gimme-shelter';
import { NOON, scenario } from '../../support/scenario';

const HOUR = 3600;
const [PAUSE, RESUME, EXTEND, EXPIRE] = ['pause', 'resume', 'extend', 'expire'].map((type) => ({ type }));
const shown = (game) => asMinutes(timeLeft(game.state.clock, game.now));

function after(seconds, game) {
  game.now += seconds * 1000;
  return game;
}

test('a day lasts 7 minutes, and stands still while paused', () => {
  const game = bunker();
  expect(shown(game)).toBe('7:00');
  after(100, game).play(PAUSE);
  expect(shown(after(HOUR, game))).toBe('5:20');
  expect(shown(after(20, game.play(RESUME)))).toBe('5:00');
  expect(shown(game.play(EXTEND))).toBe('6:00');
});

test('the siren waits for the deadline, and ends one day however late it comes', () => {
  const game = after(419, bunker());
  scenario(game).when(EXPIRE).thenEvents();
  scenario(after(5 * HOUR, game))
    .when(EXPIRE)
    .thenEvents({ type: 'day-ended', run: `1@${NOON}`, left: 0 });
  scenario(game).when(EXPIRE).thenEvents();
  expect(game.state).toMatchObject({ phase: 'rations', day: 1, daysPassed: 1, clock: undefined });
});

test('a paused day never runs out', () => {
  scenario(after(HOUR, bunker().play(PAUSE)))
    .when(EXPIRE)
    .thenEvents();
});

test('a clock put back shows no more than the day, and goes on once corrected', () => {
  const game = after(-HOUR, bunker());
  expect(shown(game)).toBe('7:00');
  expect(shown(after(10, game.play({ type: 'correct-clock', left: 300_000 })))).toBe('4:50');
  expect(linesIn(game).at(-1)).toBe('The door is sealed. Day 1 begins.');
});

test('undoing the end of a day brings it back paused, with the time it had left', () => {
  const game = after(60, bunker()).play(END_DAY).undo();
  expect(shown(after(HOUR, game))).toBe('6:00');
  expect(game.state).toMatchObject({ phase: 'day', daysPassed: 0 });
});

test('or with a minute, if it had none', () => {
  const game = after(HOUR, bunker()).play(EXPIRE).undo();
  expect(shown(after(HOUR, game))).toBe('1:00');
  expect(shown(after(15, game.play(RESUME)))).toBe('0:45');
});

test('or with the time that was last seen, if the device’s clock jumped past the siren', () => {
  const game = after(3 * HOUR, bunker()).play({ type: 'expire', lastSeen: NOON + 20_000 });
  expect(shown(game.undo())).toBe('6:40');
});

test('undoing the start of a day voids its clock entries', () => {
  const game = after(60, bunker()).play(PAUSE).undo();
  expect(game.state.phase).toBe('briefing');
  expect(game.state.clock).toBeUndefined();
  expect(shown(after(10, game.play(START_DAY)))).toBe('6:50');
});

test.each([
  ['nothing', [], '6:30'],
  ['a pause', [PAUSE], '6:40'],
  ['a pause and a resume', [PAUSE, RESUME], '6:30'],
  ['a new length', [{ type: 'set-day-length', minutes: 10 }], '9:30'],
  ['a corrected clock', [{ type: 'correct-clock', left: 300_000 }], '2:50'],
])('Undo takes back each extra minute, with %s in between', (_, between, left) => {
  const game = after(10, after(10, bunker()).play(EXTEND, EXTEND)).play(...between);
  const { state } = after(10, game);
  for (const _minute of [1, 2]) {
    expect(english(labelOf(game.game, game.timeline.toUndo('rules')))).toBe('the extra minute');
    game.undo();
  }
  expect(shown(game)).toBe(left);
  expect(game.redo().redo().state).toEqual(state);
});

test('an extra minute can be undone after the end of the day was, and redone after a pause', () => {
  const game = after(60, bunker()).play(EXTEND, END_DAY);
  expect([shown(game.undo()), shown(game.undo())]).toEqual(['7:00', '6:00']);
  expect(shown(after(30, game.play(RESUME)).play(PAUSE).redo())).toBe('6:30');
});

test('undoing a minute that is partly spent leaves no time, and one given after the deadline is whole', () => {
  expect(shown(after(450, bunker().play(EXTEND)).play(PAUSE).undo())).toBe('0:00');
  expect(shown(after(HOUR, bunker()).play(EXTEND))).toBe('1:00');
});

test('a day that Undo left with no time goes on for a moment', () => {
  expect(shown(after(450, bunker().play(EXTEND)).play(PAUSE).undo().play(RESUME))).toBe('0:10');
  expect(shown(after(HOUR, after(450, bunker().play(EXTEND)).undo().play({ type: 'hold-siren' })))).toBe('0:10');
  scenario(after(60, bunker())).when({ type: 'hold-siren' }).thenEvents();
});

test('a day is never stretched to an hour, and the longest can still be given a new length', () => {
  const game = bunker().play(...Array(52).fill(EXTEND));
  scenario(game).when(EXTEND).thenRefused('day-length');
  expect(shown(game.play({ type: 'set-day-length', minutes: 30 }, PAUSE))).toBe('82:00');
});

test('undo passes over a pause, and leaves it standing', () => {
  const game = after(60, bunker().play({ type: 'seize', who: ADA }))
    .play(PAUSE)
    .undo();
  expect(game.state.control.who).toBe(THEO);
  expect(shown(after(HOUR, game))).toBe('6:00');
});

test('a later day’s pause does not land on an earlier day that is brought back', () => {
  const game = after(30, bunker({ leftOut: deckOf() })).play(END_DAY, FEED_ALL, START_DAY);
  after(300, game).play(PAUSE, RESUME).undo().undo().undo();
  expect([game.state.day, shown(after(HOUR, game))]).toEqual([1, '6:30']);
});

test.each([
  [10, '8:00'],
  [4, '2:00'],
  [1, '1:00'],
])('two minutes in, a new length of %i leaves %s', (minutes, left) => {
  const game = after(120, bunker({ leftOut: deckOf() })).play({ type: 'set-day-length', minutes });
  expect(shown(game)).toBe(left);
  expect(shown(game.play(END_DAY, FEED_ALL, START_DAY))).toBe(`${minutes}:00`);
});

test.each([0, 31, 2.5])('a day of %d minutes is refused', (minutes) => {
  scenario(bunker()).when({ type: 'set-day-length', minutes }).thenRefused('out-of-range');
});

test('the night goes in order, and the timer waits through it', () => {
  const night = scenario(bunker());
  night.when(FEED_ALL).thenRefused('not-now');
  night.when(DRAW).thenRefused('not-now');
  night.game.play(END_DAY);
  night.when(PAUSE).thenRefused('no-day');
  night.when(DRAW).thenRefused('not-now');
  night.game.play(FEED_ALL);
  night.when(FEED_ALL).thenRefused('not-now');
  night.when(START_DAY).thenRefused('night');
  night.game.play(DRAW);
  night.when(DRAW).thenRefused('not-now');
});

test('once the last guest has gone, no further day passes', () => {
  const game = after(HOUR, bunker({ players: 2 }).play(leave(ADA)));
  scenario(game).when(EXPIRE).thenEvents();
  scenario(game).when(END_DAY).thenRefused('at-end');
});
