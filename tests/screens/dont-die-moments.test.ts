/** Moments that a game rarely passes through: a roll taken back, a skipped Challenge, a table with no characters yet. */

import { Playthrough } from '../../src/engine/playthrough';
import { gameOf, roll } from '../support/dont-die';
import { rules, setup } from '../support/dont-die-bot';
import { english } from '../support/english';
import { body, button, expect, field, fill, openPlaythrough, page, tap, test, within } from '../support/screens';

test.each([
  ['other Dangers', ['Looters', 'The cold'], 'false', ''],
  ['the same Dangers', [], 'true', 'She swims for it'],
])('a slip is kept only for its own Challenge: rolled again with %s', async (_, changes, down, line) => {
  await openPlaythrough('dont-die', gameOf());
  await tap('Challenge', 'Vera', 'Black water', 'Looters', /Steady hands/, 'Real dice', '5', '5', /^Down 1/);
  await fill('A line to keep', 'She swims for it');
  await tap(/^Undo/, 'Take it back', ...changes, 'Real dice', '6', '6');
  expect(button(/^Down 1/).getAttribute('aria-pressed')).toBe(down);
  expect(field('A line to keep').value).toBe(line);
});

test('the ending and the chronicle do not disagree over a skipped roll', async () => {
  await openPlaythrough('dont-die', gameOf([roll([1]), { type: 'drop-challenge' }, { type: 'stop-game' }]));
  await tap('Chronicle');
  expect(new Set(body().textContent.match(/\d+ rolls?/g))).toEqual(new Set(['0 rolls']));
});

test('characters are made in sight of the disaster, and each player keeps a place until all have one', async () => {
  const start = setup({ players: 3, options: ['secret-factions'], intros: true });
  for (const seat of start.seats.slice(0, 2)) seat.concept = undefined;
  await openPlaythrough('dont-die', new Playthrough(rules, 'cast', 0).play(start));
  const seat = (name) => page().getByRole('group', { name });
  expect(body().textContent).toContain(english(start.scenario.goal));
  expect(seat('Cy').textContent).toContain('Wren');
  await tap('A character for Ada', 'Fill the blanks');
  await fill('Character’s name', 'Rex');
  await tap('Enter the story');
  expect(seat('Ada').textContent).toContain('Rex');
  expect(within(seat('Ada')).queryByRole('button', { name: /^A character/ })).toBeNull();
  await tap('The slip for Ada', 'I have the tablet', 'Hand it back');
  await tap('A character for Bo', 'Fill the blanks', 'Enter the story');
  expect(body().textContent).toContain('Bo has a secret slip to read');
});
