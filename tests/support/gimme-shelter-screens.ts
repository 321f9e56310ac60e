import { button, expect, newGame, openPlaythrough, tap, topDialog } from './browser';

/** Opens a position, with the page's clock running on from the game's own time. */
export async function sitDown(page, game) {
  await page.clock.install({ time: game.now });
  await openPlaythrough(page, 'gimme-shelter', game);
}

/** Taps each of these buttons in turn, in the top dialog if there is one. */
export async function taps(page, ...names) {
  for (const name of names) await tap(page.locator('body:not(:has(dialog)), dialog').last(), name);
}

export const person = (page, name) =>
  button(page.getByRole('list', { name: 'Everyone, by family' }), new RegExp(`^${name}\\b`));
export const store = (page) => page.getByRole('list', { name: 'The store' });
export const heading = (page, name) => page.getByRole('heading', { name });

export const REVEAL = ['I have the tablet', 'Show without holding'];
export const TO_RATIONS = ['End day', 'To the rations'];

export async function secondsShown(page) {
  const [minutes, seconds] = (await page.getByRole('timer').textContent()).split(':');
  return minutes * 60 + Number(seconds);
}

/** From home to the last page of setup. The first name is the Prepper. */
export async function setUp(page, names) {
  await newGame(page, 'Gimme Shelter');
  await page.getByRole('textbox', { name: 'Name' }).fill(names.join(', '));
  await taps(page, 'Next: Prepper', names[0], 'Next: Families', 'Next: Options');
}

export async function historyText(page) {
  await tap(page, /^History/);
  await expect(topDialog(page)).toContainText('Day 1 begins');
  const text = await topDialog(page).locator('.dialog-body').textContent();
  await taps(page, 'Close');
  return text;
}
