import { readFileSync } from 'node:fs';
import { saveText } from '../../../src/storage/save-file';
import {
  button,
  downloadedBy,
  expect,
  exportGame,
  importFile,
  openPlaythrough,
  openSample,
  tap,
  test,
  topDialog,
} from '../../support/browser';
import { FROZEN_SAVES } from '../../support/frozen-saves';
import { GAMES, pausedDay, SHELTER } from '../../support/games';

const tableOf = (page) => page.locator('.stage').textContent();
const save = (entries) => saveText({ game: SHELTER.id, entries });

for (const { id, title } of GAMES) {
  test(`an export of ${title} shows the same table on another device, after a trip through an editor`, async ({
    page,
    browser,
    baseURL,
  }) => {
    await openSample(page, title);
    await tap(page, /^Menu/);
    await expect(topDialog(page)).toContainText('still running: the file holds');
    await tap(topDialog(page), 'Close');
    const text = await exportGame(page);
    expect(JSON.parse(text)).toMatchObject({ format: 'go-bag', version: 1, game: id, entries: expect.any(Array) });

    const other = await browser.newPage({ baseURL });
    await other.goto('./');
    await expect(other.getByLabel('Import')).not.toHaveAttribute('accept');
    const edited = `\ufeff${JSON.stringify(JSON.parse(text), null, 4).replaceAll('\n', '\r\n')}`;
    await importFile(other, Buffer.from(edited, 'utf16le'), 'game.txt');
    expect(await exportGame(other)).toBe(text);
    expect(await tableOf(other)).toBe(await tableOf(page));
    await other.close();
  });
}

test('a game can be copied as text and pasted, and a game that is already here is recognised', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openPlaythrough(page, SHELTER.id, pausedDay());
  const address = page.url();
  await tap(page, /^Menu/);
  await tap(page, 'Copy as text');
  await expect(page.getByText('Copied.')).toBeVisible();
  await tap(page, 'Go home');
  await tap(page, 'Paste a game');
  await page.getByRole('textbox').fill('Dear Ada');
  await tap(page, 'Open it');
  await expect(page.getByRole('alert')).toContainText('not a Go-Bag save');
  await expect(page.getByRole('textbox')).toHaveValue('Dear Ada');
  await page.getByRole('textbox').fill(await page.evaluate(() => navigator.clipboard.readText()));
  await tap(page, 'Open it');
  await expect(page.getByText('already here')).toBeVisible();
  expect(page.url()).toBe(address);
});

test('a bad file gets its cause, and the library stays as it was', async ({ page }) => {
  const { entries } = pausedDay();
  const stranger = { ...entries[1], events: [{ type: 'looked', who: 'nobody', moves: [] }] };
  await page.goto('./');
  for (const [contents, cause] of [
    ['\x89PNG', 'not a Go-Bag save'],
    ['{"name":"x"}', 'some other app'],
    [save(entries).replace('"version":1', '"version":9'), 'newer Go-Bag'],
    ['['.repeat(1e6), 'nested too deeply'],
    [save(entries).slice(0, -40), 'cut off'],
    [save(entries.toSpliced(1, 1)), 'missing or out of order'],
    [save([entries[0], stranger]), 'that the game does not have'],
  ]) {
    await importFile(page, contents);
    await expect(page.getByRole('alert')).toContainText(cause);
    await page.keyboard.press('Escape');
  }
  await tap(page, 'Library');
  await expect(page.getByText('No games yet')).toBeVisible();
});

test('the readable beginning of a cut-off file opens as a copy', async ({ page }) => {
  await page.goto('./');
  await importFile(page, save(pausedDay().play({ type: 'extend' }, { type: 'extend' }).entries).slice(0, -40));
  await tap(page, 'Open the beginning as a copy');
  await expect(page.getByRole('timer')).toHaveText('8:00');
});

test('a save with an event from a later release opens read-only, and exports whole', async ({ page }) => {
  const { entries } = pausedDay().play({ type: 'extend' });
  entries.at(-1).events = [{ type: 'sang-a-song', verses: 3 }];
  await page.goto('./');
  await importFile(page, save(entries));
  await expect(page.getByRole('alert')).toContainText('“sang-a-song”');
  await expect(button(page, '+1 min')).toBeDisabled();
  expect((await downloadedBy(page, () => tap(page, 'Export'))).text).toBe(save(entries));
});

test.describe('with a share sheet', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Linux; Android 14)' });

  test('Android gets the file as .txt, a cancelled share is no backup, and a refused one downloads', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      window.shared = [];
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => {
        window.shared.push(files[0].name);
        if (window.failure) throw new DOMException('no', window.failure);
      };
    });
    const failWith = (name) => page.evaluate((failure) => Object.assign(window, { failure }) && undefined, name);
    await openPlaythrough(page, SHELTER.id, pausedDay());
    await tap(page, /^Menu/);
    await tap(page, 'Export');
    await expect.poll(() => page.evaluate(() => window.shared)).toEqual(['go-bag-gimme-shelter.json.txt']);
    expect((await downloadedBy(page, () => tap(page, 'Download'))).name).toBe('go-bag-gimme-shelter.json');

    await tap(page, 'Go home');
    await tap(page, 'Library');
    await failWith('AbortError');
    await tap(page, 'Back up everything');
    await expect(button(page, 'Back up everything')).toBeEnabled();
    await expect(page.getByText('No backup has been made')).toBeVisible();
    await failWith('NotAllowedError');
    await downloadedBy(page, () => tap(page, 'Back up everything'));
    await expect(page.getByText('Last backup: just now')).toBeVisible();
  });
});

test('every frozen save and backup opens', async ({ page }) => {
  for (const { text } of FROZEN_SAVES) {
    await page.goto('./');
    await importFile(page, text);
    await expect(page.locator('.stage')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await page.goto('./');
  await importFile(page, readFileSync('tests/saves/v1/backup.json'));
  await expect(topDialog(page)).toContainText(/1 game was already here.*1 card of the group’s own added/);
});
