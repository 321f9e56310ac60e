/** The tablet's side of a game with phones. */

import { gameOf, HANDS, OTIS, VERA, WATER, WREN } from '../support/dont-die';
import { rules } from '../support/dont-die-bot';
import {
  button,
  expect,
  exportedState,
  heading,
  isPicked,
  newGame,
  openPlaythrough,
  paste,
  tap,
  test,
} from '../support/screens';

const NEXT = /^Next:/;
const offer = (who, asset) => ({ type: 'offer-asset', who, asset });

test.each([
  ['What is trying to kill you?', [], 0],
  ['Who are you?', [NEXT], 2],
])('a setup that is left to the phones opens at “%s”', async (title, further, dangers) => {
  await newGame("Don't Die");
  await paste('Name', 'Ada, Bo');
  await tap(NEXT, NEXT, /^The flood/, NEXT, ...further, 'Write these on phones instead', 'Skip the briefing');
  expect(heading(title)).not.toBeNull();
  const state = await exportedState(rules);
  expect([state.dangers.length, state.characters, state.central]).toEqual([dangers, [], dangers ? WATER : '']);
});

test('an offer that comes or goes leaves a half-set Challenge as it is, and one tap takes it', async () => {
  await openPlaythrough('dont-die', gameOf([offer(VERA, HANDS), offer(WREN, 'c3.1'), offer(OTIS, 'c2.1')]));
  await tap('Challenge', 'Vera', 'Looters', /Steady hands/, /^Undo/);
  expect([button(/Offered by Otis/), button(/Offered by Vera/)]).toEqual([null, null]);
  await tap(/^Redo/, /Offered by Otis/);
  expect(['Looters', /Steady hands/, /Lent by Otis/, /Offered by Wren/].map(isPicked)).toEqual([
    true,
    true,
    true,
    false,
  ]);
  await tap('1 offer', /Offered by Wren/, 'Roll');
  expect((await exportedState(rules)).challenge.lent).toEqual(['c2.1', 'c3.1']);
});
