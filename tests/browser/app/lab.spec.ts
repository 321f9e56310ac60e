import { execFileSync } from 'node:child_process';
import { button, expect, tap, test } from '../../support/browser';

test('the lab’s workers give the figures of the command, and Cancel ends them', async ({ page }) => {
  const args = 'bin/go-bag.js lab dont-die --players 4 --games 100 --seed 1 --workers 2 --json'.split(' ');
  const { games, endings } = JSON.parse(String(execFileSync(process.execPath, args)));
  expect(games).toBe(100);

  await page.goto('./#/lab');
  await tap(page, '100');
  await Promise.all([page.waitForEvent('worker'), tap(page, 'Run')]);
  await button(page, 'Change the settings').waitFor();
  await expect(page.getByRole('row', { name: /^They made it/ }).locator('b')).toHaveText(`${endings.won}%`);

  await tap(page, 'Change the settings');
  await tap(page, '100,000');
  await tap(page, 'Run');
  await page.getByRole('figure').first().waitFor();
  await tap(page, 'Cancel');
  await expect.poll(() => page.workers()).toEqual([]);
  await expect(button(page, 'The longest')).toBeVisible();
});
