import { backupTexts } from '../../../src/storage/save-file';
import {
  button,
  downloadedBy,
  expect,
  exportGame,
  importFile,
  openPlaythrough,
  tap,
  test,
  topDialog,
} from '../../support/browser';
import { DONT_DIE, GAMES, pausedDay, played, SHELTER } from '../../support/games';

const lines = (page) => page.getByRole('list', { name: 'Games' }).getByRole('listitem');

async function stock(page, saves, keepsakes = {}) {
  await page.goto('./');
  await importFile(
    page,
    backupTexts({ saves: saves.map(([{ id }, { entries }]) => ({ game: id, entries })), keepsakes })[0],
  );
  await tap(page, 'See the library');
}

test('a game can be found, renamed, exported, deleted, restored and erased', async ({ page }) => {
  await stock(page, [
    [SHELTER, pausedDay()],
    [DONT_DIE, played(DONT_DIE)],
  ]);
  await tap(page, /^Running/);
  await expect(lines(page)).toHaveText([/Gimme Shelter.*Day 1, paused · .*Resume/]);
  await tap(page, 'More');
  await tap(page, 'Rename');
  await page.getByRole('textbox', { name: 'Name of the game' }).fill(' ');
  await tap(page, 'Save the name');
  await expect(page.getByRole('alert')).toContainText('empty');
  await page.getByRole('textbox', { name: 'Name of the game' }).fill('<i>Slot</i> 2');
  await tap(page, 'Save the name');
  await expect(page.getByRole('dialog', { name: '<i>Slot</i> 2' })).toBeVisible();
  expect((await downloadedBy(page, () => tap(page, 'Export'))).name).toBe('go-bag-i-slot-i-2.json');
  await tap(page, 'Delete');
  await expect(lines(page)).toHaveCount(0);

  await page.reload();
  await tap(page, /^Deleted/);
  await expect(lines(page)).toHaveText([/30 days left/]);
  await tap(page, 'Restore');
  await tap(page, /^All/);
  await page.getByRole('textbox').fill('slot');
  await expect(lines(page)).toHaveText([/<i>Slot<\/i> 2/]);

  await tap(page, 'More');
  await tap(page, 'Delete');
  await tap(page, /^Deleted/);
  await tap(page, 'More');
  await tap(page, 'Erase for good');
  await tap(page, 'Erase it');
  await expect(button(page, 'Deleted 0')).toBeVisible();
});

test('one backup file restores every game and the group’s own cards on another device', async ({
  page,
  browser,
  baseURL,
}) => {
  const cards = {
    [SHELTER.id]: [{ id: 'own-1', title: 'Moths', text: 'They get in.', change: { food: -1, medicine: 0, ammo: 0 } }],
  };
  await stock(
    page,
    GAMES.map((game) => [game, played(game)]),
    cards,
  );
  await expect(page.getByText(/The browser has (not )?promised/)).toBeVisible();
  const { text } = await downloadedBy(page, () => tap(page, 'Back up everything'));
  expect(JSON.parse(text).keepsakes).toEqual(cards);

  const other = await browser.newPage({ baseURL });
  await other.goto('./');
  await importFile(other, text);
  await expect(topDialog(other)).toContainText(/2 games added.*1 card of the group’s own added/);
  await tap(other, 'See the library');
  expect((await downloadedBy(other, () => tap(other, 'Back up everything'))).text).toBe(text);
  await importFile(other, text);
  await expect(topDialog(other)).toContainText(/0 games added.*2 games were already here/);
  await other.close();
});

for (const game of GAMES) {
  test(`"Play again" starts ${game.title} with the same people, two taps from home`, async ({ page }) => {
    const finished = played(game);
    await openPlaythrough(page, game.id, finished);
    await tap(page, 'Home');
    await tap(page, 'Library');
    await tap(page, 'Play again');
    const { entries } = JSON.parse(await exportGame(page));
    expect(entries).toHaveLength(1);
    expect(entries[0].seed).not.toBe(finished.seed);
    const { rules } = game.bot;
    const begun = entries[0].events.reduce(rules.evolve, rules.initial);
    expect(rules.summarise(begun).players).toEqual(rules.summarise(finished.state).players);
  });
}

test('the host gets a quiet warning 15 minutes before the slot ends', async ({ page }) => {
  await page.clock.install({ time: Date.UTC(2026, 5, 6, 14) });
  await openPlaythrough(page, SHELTER.id, pausedDay());
  await tap(page, /^Menu/);
  await tap(page, 'End of the slot');
  await tap(page, 'In 1 h');
  await tap(page, /^End at/);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const warning = page.getByRole('status').filter({ hasText: 'The slot ends at' });
  await page.clock.fastForward('42:00');
  await expect(warning).toHaveCount(0);
  await page.clock.fastForward('03:10');
  await expect(warning).toBeVisible();
  await page.reload();
  await tap(page, 'Noted');
  await expect(warning).toHaveCount(0);
});
