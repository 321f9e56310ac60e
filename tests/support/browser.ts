import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { saveText } from '../../src/storage/save-file';
import { serve } from '../../tooling/serve.js';
import { findMisfits } from './misfits';

export { LANDSCAPE, PHONE, PORTRAIT, SMALLEST } from '../../tooling/chromium.js';
export { expect };

/** Serves the production build. Any test fails on an uncaught error, a policy breach or a request to elsewhere. */
export const test = base.extend({
  build: ['dist', { scope: 'worker', option: true }],
  site: [
    async ({ build }, use) => {
      const site = await serve(build, undefined, 'max-age=3600');
      await use(site);
      await site.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
  /** The double-tap guard is cut to nothing, but for the tests that set this. */
  realTapGuard: [false, { option: true }],
  faults: [
    async ({ context, site, build, realTapGuard }, use) => {
      if (!realTapGuard) await skipTapGuard(context);
      const faults = watchForFaults(context, site.url);
      await use(faults);
      await context.clearPermissions();
      expect(faults).toEqual([]);
      if (build === 'dist-test') expect(await context.pages()[0].evaluate('messagesOnWire')).toBeGreaterThan(0);
    },
    { auto: true },
  ],
});

/** Marks a test that runs on `tests/test-app`, whose screens reach the host only by JSON. */
export const overJson = { tag: '@json' };

/** Marks a test that runs on a build which differs from the release only by its pseudo-languages. */
export const withPseudoLanguages = { tag: '@pseudo' };

export const skipTapGuard = (context) => context.addInitScript('window.tapGuardMs = 0');

export function watchForFaults(context, origin) {
  const faults = [];
  context.on('weberror', (fault) => faults.push(fault.error().stack));
  context.on('console', (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
  context.on('request', (request) => {
    if (/^(http|ws)/.test(request.url()) && !request.url().startsWith(origin)) faults.push(request.url());
  });
  return faults;
}

export const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });

/** Taps a button by its name: the whole name for a string. */
export const tap = (within, name) => button(within, name).tap();

export const topDialog = (page) => page.getByRole('dialog').last();

export async function openSample(page, game) {
  await page.goto('./');
  await tap(page.getByRole('region', { name: game }), 'Open sample');
  await expect(button(page, /^History/)).toBeVisible();
}

export async function newGame(page, game) {
  await page.goto('./');
  await tap(page.getByRole('region', { name: game }), 'New game');
}

export async function importFile(page, contents, name = 'game.json') {
  await page.getByLabel('Import', { exact: true }).setInputFiles({ name, mimeType: '', buffer: Buffer.from(contents) });
}

/** Opens a game that was played in memory, so that a test can start from any position with a known seed. */
export async function openPlaythrough(page, game, playthrough) {
  await page.goto('./');
  await importFile(page, saveText({ game, entries: playthrough.entries }));
  await expect(button(page, /^History/)).toBeVisible();
}

/** Changes a setting as another tab would, so that the screen stays as it is. */
export const prefer = (page, name, value) =>
  page.evaluate(
    (change) => {
      const otherTab = new BroadcastChannel('go-bag/values/device/');
      otherTab.postMessage(change);
      otherTab.close();
    },
    { key: `preference/${name}`, value },
  );

export async function downloadedBy(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  const chunks = await (await download.createReadStream()).toArray();
  return { name: download.suggestedFilename(), text: Buffer.concat(chunks).toString() };
}

/** Exports the open game through the menu, and gives the text of the file. */
export async function exportGame(page) {
  await tap(page, /^Menu/);
  const { text } = await downloadedBy(page, () => tap(topDialog(page), 'Export'));
  await tap(topDialog(page), 'Close');
  return text;
}

/** What axe finds. The page is left in the last of the themes. */
export async function accessibilityFaults(page, themes = ['light', 'dark']) {
  // axe skips the contrast of guarded buttons, and misreads that of anything in motion.
  await page.waitForFunction(
    () =>
      !document.querySelector('button[aria-disabled="true"]:not([data-blocked], [data-locked] *)') &&
      document
        .getAnimations()
        .every((motion) => motion.playState !== 'running' || motion.effect.getTiming().iterations > 1),
  );
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (themes) => {
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice', 'experimental'];
    const checks = {
      // Only colours differ between the themes.
      light: { runOnly: ['color-contrast'] },
      dark: { runOnly: tags },
    };
    // Nothing behind a dialog can be reached.
    const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const found = [];
    for (const theme of themes) {
      const options = checks[theme];
      document.documentElement.dataset.theme = theme;
      const { violations } = await window.axe.run(layer, { ...options, resultTypes: ['violations'], selectors: false });
      for (const { id, nodes } of violations) {
        found.push(...nodes.map((node) => `${theme} ${id}: ${node.html} ${node.failureSummary}`));
      }
    }
    return found;
  }, themes);
}

export async function expectAccessible(page) {
  expect(await accessibilityFaults(page)).toEqual([]);
}

/**
 * What is cut off, out of reach, too small to tap, or hangs out of its box; what scrolls sideways, or with no sign;
 * and, unless `scrolls`, a screen that scrolls as a whole.
 */
export const misfits = (page, { scrolls = false } = {}) => page.evaluate(findMisfits, scrolls);

export async function expectFits(page, options) {
  await expect.poll(() => misfits(page, options)).toEqual([]);
}
