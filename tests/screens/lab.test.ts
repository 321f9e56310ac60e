import { DONT_DIE, SHELTER } from '../support/games';
import { button, expect, goto, newGame, page, paste, press, tap, test, textOf, wordsIn } from '../support/screens';

const finished = () => expect.poll(() => button('Change the settings'), { timeout: 60_000 }).toBeTruthy();

test('the lab compares two settings, and replays a game without keeping it', async () => {
  await goto();
  await tap('Settings', /^Open the lab/, '100', 'Less: Players', 'Less: Players');
  await press(page().getByRole('switch', { name: 'Compare two settings' }));
  await tap('More: A die scores from', 'More: A die scores from', 'Run');
  await finished();
  expect(textOf('status')).toContain('100 of 100 games');
  expect(wordsIn()).toContain('B 2 players, Typical, Normal, A die scores from: 6');
  expect(wordsIn()).toContain('The difference is real');
  expect(wordsIn()).toContain('Bots do not role-play');

  await press(page().getAllByRole('button', { name: 'The shortest' })[1]);
  await tap('Step forward');
  expect(wordsIn()).toContain('Intro Challenge');
  expect(wordsIn()).toContain('6+');
  expect(wordsIn()).not.toContain('Fear');
  expect(button('Play on from here')).toBeNull();
  await tap('Back to the lab');
  expect(wordsIn()).toContain('The difference is real');
  await tap('Home', 'Library');
  expect(wordsIn()).toContain('No games yet');
});

test('Don’t Die’s setup says what to expect, and follows the options', async () => {
  const wins = () => Number(wordsIn().match(/do not role-play, win about (\d) in 10/)[1]);
  await newGame(DONT_DIE.title);
  await paste('Name', 'Ada\nBo\nCy\nDi\nEli\nFlo\nGil\nHal');
  await tap(/^Next:/);
  const plain = wins();
  await press(page().getByRole('switch', { name: /^Long Clock/ }));
  expect(wins()).toBeGreaterThan(plain);
});

test('Gimme Shelter’s setup says when food runs short', async () => {
  await newGame(SHELTER.title);
  await paste('Name', 'Ada\nBo\nCy');
  await tap(/^Next:/, /^Ada/, /^Next:/, /^Next:/);
  expect(wordsIn()).toMatch(/go hungry in about \d games out of 10, from around night \d/);
});
