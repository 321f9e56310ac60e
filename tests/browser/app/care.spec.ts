import { button, expect, exportGame, openPlaythrough, openSample, tap, test, topDialog } from '../../support/browser';
import { pausedDay, SHELTER } from '../../support/games';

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

test('Escape closes the rules, and the focus goes back to "?"', async ({ page }) => {
  await openSample(page, SHELTER.title);
  await tap(page, 'Rules for this screen');
  await page.getByLabel('Search the rules').fill('pill');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Rules for this screen')).toBeFocused();
});

test('neither Tab nor a finger reaches what is behind a dialog', async ({ page }) => {
  await openPlaythrough(page, SHELTER.id, pausedDay());
  const { x, y } = await button(page, 'Rules for this screen').boundingBox();
  await tap(page, /^Menu/);
  const presses = (await topDialog(page).getByRole('button').count()) + 5;
  for (const key of [...Array(presses).fill('Tab'), ...Array(presses).fill('Shift+Tab')]) {
    await page.keyboard.press(key);
    expect(await page.evaluate(() => document.activeElement.matches('body, dialog, dialog *'))).toBe(true);
  }
  await page.touchscreen.tap(x + 9, y + 9);
  await tap(topDialog(page), 'Close');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
