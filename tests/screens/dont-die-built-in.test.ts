/** A built-in text is shown in words, and stays an id in the log until someone edits it. */
import { DANGERS, OBSTACLES, TOOLS, WAYS_OUT } from '../../src/games/dont-die/content/ideas';
import { gameOf, VERA, WATER } from '../support/dont-die';
import { english } from '../support/english';
import { body, expect, exportGame, field, fill, openPlaythrough, press, tap, test, top } from '../support/screens';

const RULINGS = [/^Menu/, 'Table rulings'];
const starting = (text) => new RegExp(`^${english(text)}`);
const lastEntry = async () => JSON.stringify(JSON.parse(await exportGame()).entries.at(-1).events);
const WAY_OUT = [
  { type: 'rule-new-option', name: WAYS_OUT[0] },
  { type: 'rule-new-obstacle', option: 'o1', name: OBSTACLES[0] },
];

test('a ruling leaves the texts that it did not touch as ids', async () => {
  const game = gameOf([WAY_OUT]);
  await openPlaythrough('dont-die', game);
  await tap(...RULINGS, starting(WAYS_OUT[0]));
  expect(field('Name').value).toBe(english(WAYS_OUT[0]));
  await press(top().getByRole('switch', { name: 'Lost' }));
  await tap('Make the ruling', 'Close');
  expect(await lastEntry()).not.toContain(english(WAYS_OUT[0]));

  await tap(...RULINGS, /^Setting and goal/);
  await fill('Time', 'Teatime');
  await tap('Make the ruling', 'Close');
  expect(await lastEntry()).toContain('Teatime');
  expect(await lastEntry()).not.toContain(english(game.state.scenario.goal));
});

test('ideas are worded on a sheet, a way out and a Challenge', async () => {
  const game = gameOf([
    WAY_OUT,
    { type: 'rule-new-asset', who: VERA, kind: 'tool', name: TOOLS[0] },
    { type: 'rule-new-asset', who: VERA, kind: 'failure', against: WATER },
    { type: 'rule-new-danger', name: DANGERS[0], core: false },
  ]);
  await openPlaythrough('dont-die', game);
  await tap('Vera’s sheet', 'Pass a Tool', 'Close', 'Close', 'Way out');
  await tap(`Take it on: ${english(OBSTACLES[0])}`, 'Vera', 'Black water', english(DANGERS[0]), 'Real dice', '1');
  expect(body().textContent).toContain(`Obstacle: ${english(OBSTACLES[0])}`);
});
