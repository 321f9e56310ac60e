import { chanceFrom } from '../../src/engine/chance';
import * as dontDie from './dont-die-bot';
import * as shelter from './gimme-shelter-bot';

export const DONT_DIE = { id: 'dont-die', title: "Don't Die", bot: dontDie, most: 8 };
export const SHELTER = { id: 'gimme-shelter', title: 'Gimme Shelter', bot: shelter, most: 20 };
export const GAMES = [DONT_DIE, SHELTER];

/** Markup, quotes, emoji, right-to-left text and a name at the limit of length. */
export const AWKWARD_NAMES = ['<img src=x>&amp;', '"Q" *b* [a](b) |', '🎲 Zoë', 'مرحبا بكم', 'W'.repeat(60)];

/** A game that a bot has played for `steps` commands, or to its end. */
export function played({ bot }, { steps = Number.POSITIVE_INFINITY, seed = 'played', players = 5, ...choices } = {}) {
  const game = bot.begin({ seed, players, ...choices });
  const random = chanceFrom(seed)('bot');
  let taken = 0;
  while (taken < steps && bot.step(game, random)) taken++;
  return game;
}

/** Gimme Shelter on its first day, paused with the whole day to go. */
export function pausedDay(choices = {}) {
  const game = shelter.begin({ seed: 'paused', players: 5, ...choices });
  const random = chanceFrom('paused')('bot');
  while (game.state.phase !== 'day') game.play(shelter.owed(game, random));
  return game.play({ type: 'pause' });
}

/** From each game's sample: the taps to the middle of a turn, and the taps from there to an ending. */
export const SHORT_GAMES = [
  {
    title: 'Gimme Shelter',
    opening: ['^Resume', '^\\+1 min', '^End day', '^To the rations'],
    closing: [
      '^Hugo',
      '^Jun',
      '^Hand out',
      '^Menu',
      '^End by agreement',
      '^End the game',
      '^Turn Duration',
      '^Turn Disaster',
      '^Who lived',
    ],
  },
  {
    title: "Don't Die",
    // The sample's luck is new each time, so the roll is skipped rather than settled.
    opening: ['^Challenge', '^Vera', '^Black water', '^Live wires', 'Steady hands', '^Roll'],
    closing: ['^Stop', '^Skip this', '^Menu', '^End by agreement', '^End the game'],
  },
];
