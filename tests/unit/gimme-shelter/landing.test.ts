import { expect, test } from 'vitest';
import { RANKS } from '../../../src/engine/cards';
import { chanceFrom } from '../../../src/engine/chance';
import { fateOf } from '../../../src/games/gimme-shelter/rules/ending';
import { BEFORE_PLAY, dayLengthToFit, daysToSkip } from '../../../src/games/gimme-shelter/rules/pacing';
import { LANDING } from '../../../src/games/gimme-shelter/ui/ending/landing';
import {
  ADA,
  BLACK,
  bunker,
  deckOf,
  END_DAY,
  FEED_ALL,
  linesIn,
  nightOf,
  personIn,
  RED,
  START_DAY,
  starve,
  THEO,
} from '../../support/gimme-shelter';
import { owed } from '../../support/gimme-shelter-bot';
import { scenario } from '../../support/scenario';

const skip = (count) => ({ type: 'skip-days', count });
const LAST_DAY = { type: 'call-last-day' };
const PLAY_ON = { type: 'play-on' };
const TO_DAWN = [END_DAY, FEED_ALL, { type: 'draw-event' }, { type: 'skip-event' }];

test.each([
  [10, 2],
  [90, 5],
  [120, 8],
  [240, 10],
])('a slot of %i minutes suggests days of %i', (left, minutes) => {
  expect(dayLengthToFit(BEFORE_PLAY, left)).toBe(minutes);
});

test('the days to skip are those of the longest Duration that do not fit', () => {
  expect([30, 5, 500].map((left) => daysToSkip({ daysPassed: 3, phase: 'day' }, left, 7))).toEqual([5, 6, 1]);
});

test.each([{}, { closedBooks: true }, { tokens: true }, { cardsAtDoor: true }])(
  'skipped days pass, each with its rations and no card, under %o',
  (options) => {
    const game = bunker(options).play(...TO_DAWN, skip(2));
    expect(game.state).toMatchObject({ phase: 'rations', day: 2, daysPassed: 2 });
    expect(game.play(FEED_ALL).state.phase).toBe('dawn');
    game.play(START_DAY, starve(ADA), START_DAY);
    expect(game.state).toMatchObject({ phase: 'day', day: 4, daysPassed: 3, deck: { draws: 1 } });
    expect(personIn(game, ADA).health).toBe('unwell');
    expect(fateOf(personIn(game, THEO), { ...game.state, cards: { disaster: RED, duration: { rank: '3' } } })).toBe(
      'waited',
    );
    if (!options.tokens) expect(game.state.store.food).toBe(6);
  },
);

test('the card before skipped days is played out on the day after them, and no longer', () => {
  const game = nightOf('rats', { food: 40 }).play({ type: 'play-event' }, skip(2));
  expect(game.play(FEED_ALL, START_DAY, FEED_ALL, START_DAY).view()).toMatchObject({
    day: 4,
    lastCard: { id: 'rats' },
  });
  game.play(...TO_DAWN, skip(1), FEED_ALL, START_DAY);
  expect(game.view()).toMatchObject({ day: 6, lastCard: undefined });
});

test('a skip that is ruled by day waits for that day and its night, and can be called off', () => {
  const game = bunker().play(skip(1));
  expect(game.state.phase).toBe('day');
  game.play(...TO_DAWN);
  expect(game.play(START_DAY).state).toMatchObject({ phase: 'rations', day: 2 });
  expect(game.undo().play(PLAY_ON, START_DAY).state).toMatchObject({ phase: 'day', day: 2 });
  scenario(game).when(PLAY_ON).thenRefused('unchanged');
});

test('the last day ends the game at its siren, unless the table plays on', () => {
  const game = bunker().play(LAST_DAY);
  scenario(game).when(LAST_DAY).thenRefused('unchanged');
  expect(game.view().atEnd).toBeUndefined();
  expect(game.play(END_DAY).view()).toMatchObject({ atEnd: 'last-day', daysPassed: 1 });
  scenario(game).when(skip(1)).thenRefused('at-end');
  expect(linesIn(game.play({ type: 'end-game' })).slice(-3)).toEqual([
    'Table ruling: this day is the last.',
    'The siren ends day 1, with 7:00 still to go.',
    'The last day is over. The door is opened.',
  ]);
  expect(game.undo().play(PLAY_ON, FEED_ALL).view().atEnd).toBeUndefined();
});

test('the last day comes after the skipped ones', () => {
  const game = bunker({ leftOut: deckOf() }).play(skip(1), LAST_DAY, END_DAY, FEED_ALL, START_DAY, FEED_ALL, START_DAY);
  expect(game.play(END_DAY).view()).toMatchObject({ atEnd: 'last-day', daysPassed: 3 });
});

test('games that differ only in the two cards are given the same advice and ways, at every step', () => {
  const offers = (duration, disaster) => {
    const game = bunker({ duration, disaster, food: 70 });
    const random = chanceFrom('twins')('bot');
    const offered = [];
    while (!game.state.ended && game.state.day < 12) {
      // Even a view that holds both cards changes nothing.
      for (const view of [game.view(), game.view('all')]) {
        for (const left of [0, 25, 90]) {
          const ways = LANDING.ways(view, left).map((way) => [way, way.commands(way.amount?.suggested)]);
          offered.push(JSON.stringify([LANDING.advice(view, left), ways]));
        }
      }
      game.play(owed(game, random));
    }
    expect(game.state.day).toBeGreaterThan(10);
    return offered;
  };
  const first = offers('A', BLACK);
  expect(first.every((offer) => offer.includes('Ending early may be fatal.'))).toBe(true);
  for (const rank of RANKS) expect(offers(rank, RED)).toEqual(first);
});
