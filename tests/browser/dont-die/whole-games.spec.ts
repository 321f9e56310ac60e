import {
  expect,
  expectAccessible,
  expectFits,
  newGame,
  overJson,
  PORTRAIT,
  tap,
  test,
  topDialog,
} from '../../support/browser';
import { crowdedGame, gameOf, kill, meters, obstacles, WITH_OPTION, WREN } from '../../support/dont-die';
import { clockAt, close, heading, open, presses, realDice, TITLE, taps } from '../../support/dont-die-browser';

test('two players set up, roll real dice through a Tension Point, and win', overJson, async ({ page }) => {
  await newGame(page, TITLE);
  await page.getByLabel('Name').fill('Ada');
  await tap(page, /^Next:/);
  await expect(page.getByRole('alert')).toContainText('Too few players');
  await page.getByLabel('Name').fill('Bo');
  await taps(page, /^Next:/, /^Next:/, /^The flood/, /^Next:/);
  await page.getByLabel('Bo’s Core Danger').fill('Eels');
  await taps(page, 'Back', /^Next:/);
  await expect(page.getByLabel('Bo’s Core Danger')).toHaveValue('Eels');
  await taps(page, /^Next:/, 'Start the game', 'Skip the briefing', 'Begin the story', 'Challenge', 'Black water');
  await expect(page.getByRole('group', { name: '2 · Dangers: 1 Core and 1 new' })).toBeVisible();
  await tap(page, 'New Danger');
  await page.getByLabel('The Danger', { exact: true }).fill('Rats');
  await tap(page, 'Add the Danger');
  await expect(page.getByText('Vera has only the free d6.')).toBeVisible();
  await tap(page, 'Buy an Asset');
  await page.getByLabel('The new Knack').fill('Rowing');
  await taps(page, /7 minutes/, 'Spend 7 minutes');
  await realDice(page, 4, 8);
  await taps(page, /^Down 1/, 'Accept', 'Skip the intros');
  await expect(clockAt(page, 4)).toBeVisible();

  await taps(page, 'Otis’s sheet', 'Buy an Asset');
  await page.getByLabel('The new Knack').fill('Wading');
  await taps(page, /7 minutes/, 'Spend 7 minutes');
  await expect(heading(page, 'Tension Point')).toBeVisible();
  await taps(
    page,
    'Raise Tension to 2',
    'Make it Core',
    'Set the Zero Challenge',
    'Otis',
    'Eels',
    'Rats',
    /^Retired river pilot/,
  );
  await realDice(page, 6, 5);
  await taps(page, 'Accept', 'Ada');
  await page.getByLabel('The Survival Option').fill('A barge');
  await page.getByLabel('Bo’s Obstacle').fill('It is aground');
  await taps(page, 'Write it down', /^A barge/, 'Take it on: It is aground', 'Vera', 'Eels', 'Rats', /Steady hands/);
  await realDice(page, 4, 9);
  await taps(page, 'Accept', 'Way out', 'Final Challenge', 'Otis', 'Eels', 'Rats', /Knows the river/);
  await realDice(page, 5, 5);
  await tap(page, 'Accept');
  await expect(heading(page, 'They made it')).toBeVisible();
  await page.getByRole('switch', { name: /^Find my son/ }).tap();
  await expect(page.getByRole('switch', { name: 'Find my son Achieved' })).toBeChecked();

  await tap(page, 'Chronicle');
  await expect(topDialog(page).getByRole('img', { name: /after each of 4 Challenges/ })).toBeVisible();
  await expect(topDialog(page)).toContainText('Vera survived. “Find my son” was achieved.');
  await close(page);
  await tap(page, 'Play again');
  await taps(page, /^The same table/, 'Begin the story');
  await expect(page.getByText('Intro scene for Vera.')).toBeVisible();
});

test('two players set up and die, by keyboard alone, and the focus is never lost', async ({ page }) => {
  await newGame(page, TITLE);
  await page.getByLabel('Name').focus();
  await page.keyboard.type('Ada\nBo\n');
  await presses(
    page,
    /^Next:/,
    /^Next:/,
    /^The flood/,
    /^Next:/,
    /^Next:/,
    'Start the game',
    'Skip the briefing',
    'Begin the story',
    'Skip the intros',
  );
  await presses(page, 'Challenge', 'Otis', 'Live wires', 'Real dice', '1', 'Accept', 'End scene');
  await presses(page, 'Challenge', 'Black water', 'Real dice', '2', 'Accept');
  await expect(heading(page, 'No survivors')).toBeVisible();
  await expect(page.getByText('fell to Black water', { exact: true })).toBeVisible();
});

test('unfinished Goals count towards the advice for a final Challenge, and its seven Dangers fit', async ({ page }) => {
  await page.setViewportSize(PORTRAIT);
  const ready = [WITH_OPTION, obstacles('cleared', 'cleared')];
  await open(page, gameOf(ready, { players: 5, options: ['unfinished-business'] }));
  await taps(page, 'Way out', 'Final Challenge', 'Otis', 'Black water', 'The cold', /Knows the river/);
  await expect(page.getByText('Otis builds a pool')).toBeVisible();
  await realDice(page, 4, 5);
  await expect(page.getByRole('region', { name: 'The dice' }).getByText('Get my passengers out')).toBeInViewport({
    ratio: 1,
  });
});

test('the last Tension of eight players fits, and so does their doom', async ({ page }) => {
  await open(page, crowdedGame().play(meters({ tension: 8, clock: 5 })));
  await expectFits(page);
  await open(page, crowdedGame().play(kill(WREN), meters({ tension: 8, clock: 0 })));
  await tap(page, 'Meet your doom');
  await expect(heading(page, 'Doom')).toBeVisible();
  await expectFits(page);
  await expectAccessible(page);
});
