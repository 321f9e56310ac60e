import {
  button,
  expect,
  exportGame,
  newGame,
  openPlaythrough,
  openSample,
  tap,
  test,
  topDialog,
} from '../../support/browser';
import { DONT_DIE, GAMES, pausedDay, played, SHELTER } from '../../support/games';

const stop = async (page, within = page) => {
  await tap(within, 'Stop');
  await expect(page.getByRole('dialog', { name: 'Stopped' })).toBeVisible();
};

test('Stop pauses the timer, covers the screen, and records nothing but a pause', async ({ page }) => {
  const game = pausedDay();
  await openPlaythrough(page, SHELTER.id, game);
  await tap(page, 'Resume');
  await stop(page);
  await expect(button(page, 'Resume')).toBeAttached();
  expect(await topDialog(page).boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await expect(topDialog(page)).toContainText(/John Stavropoulos.*Ron Edwards/);
  await tap(page, /^Go on/);
  await expect(button(page, 'Pause')).toBeEnabled();
  const added = JSON.parse(await exportGame(page)).entries.slice(game.entries.length);
  expect(added.flatMap(({ events }) => events.map(({ why }) => why))).toEqual(['resumed', 'paused', 'resumed']);
});

test('Stop silences a sound that is playing', async ({ page }) => {
  await page.addInitScript(() => {
    window.sounding = new Set();
    const { connect, disconnect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (to, ...rest) {
      if (to instanceof AudioDestinationNode) window.sounding.add(this);
      return connect.call(this, to, ...rest);
    };
    AudioNode.prototype.disconnect = function () {
      window.sounding.delete(this);
      return disconnect.call(this);
    };
  });
  const sounding = () => page.evaluate(() => window.sounding.size);
  await openSample(page, SHELTER.title);
  await tap(page, /^Menu/);
  await tap(page, 'Settings');
  await tap(page, 'Try it');
  await expect.poll(sounding).toBe(1);
  await stop(page, topDialog(page));
  expect(await sounding()).toBe(0);
});

test('Stop can skip the Challenge on the table, or rewind', async ({ page }) => {
  let steps = 1;
  while (!played(DONT_DIE, { steps }).state.challenge) steps++;
  await openPlaythrough(page, DONT_DIE.id, played(DONT_DIE, { steps }));
  await stop(page);
  await tap(page, /^Skip this/);
  await expect(button(page, 'Challenge')).toBeVisible();
  await stop(page);
  await tap(page, /^Rewind/);
  await tap(page, /^Go on/);
  await expect(button(page, /^Accept/)).toBeVisible();
});

test('lines and veils stay at hand in play, and out of the history', async ({ page }) => {
  await newGame(page, SHELTER.title);
  await tap(page, 'Content notes');
  await expect(topDialog(page).getByRole('listitem').first()).toBeVisible();
  await page.getByLabel(/^Lines/).fill('spiders');
  await tap(page, 'Done');
  await page.getByRole('textbox', { name: 'Name' }).fill('Ada, Bo');
  await page.keyboard.press('Enter');
  await tap(page, /^Next/);
  await tap(page, 'Ada');
  for (const onward of [/^Next/, /^Next/, 'Into the bunker']) await tap(page, onward);
  await tap(page, /^Menu/);
  await tap(page, 'Lines and veils');
  await page.getByLabel(/^Veils/).fill('surgery');
  await tap(page, 'Done');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.reload();
  await stop(page);
  await expect(topDialog(page)).toContainText(/spiders.*surgery/);
  await tap(page, /^Go on/);
  await tap(page, /^History/);
  await expect(topDialog(page)).not.toContainText(/spiders|surgery/);
});

for (const { title } of GAMES) {
  test(`"?" opens the rules of ${title} at the screen’s own topic, and they can be searched`, async ({ page }) => {
    await openSample(page, title);
    await tap(page, 'Rules for this screen');
    const topics = page.getByRole('list', { name: 'Topics' }).getByRole('button');
    await expect(topics.first()).toHaveAttribute('aria-current', 'false');
    const all = await topics.count();
    await page.getByLabel('Search the rules').fill('our RULING');
    await expect(topDialog(page).getByRole('article')).toContainText(/ruling/i);
    await page.getByLabel('Search the rules').fill(title === SHELTER.title ? 'pill' : 'boon');
    await expect(topDialog(page).getByRole('article')).toContainText(/pill|boon/i);
    expect(await topics.count()).toBeLessThan(all);
    await page.keyboard.press('Escape');
    await expect(button(page, 'Rules for this screen')).toBeFocused();
  });
}
