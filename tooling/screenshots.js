// Retakes the pictures in public/screenshots, which the README and the manifest show. Build first.
import { chromium } from '@playwright/test';
import { LANDSCAPE, launchOptions, PORTRAIT } from './chromium.js';
import { serve } from './serve.js';

const SHOTS = [
  { name: 'shelter-day', game: 'Gimme Shelter', taps: ['Resume'] },
  { name: 'shelter-rations', game: 'Gimme Shelter', taps: ['End day', 'To the rations', /^Hugo/, /^Kit/] },
  { name: 'dont-die-table', game: "Don't Die", taps: [] },
  {
    name: 'dont-die-challenge',
    game: "Don't Die",
    taps: ['Challenge', 'Vera', /^Black water/, /^Live wires/, /^Rotten stairs/, /Steady hands/, /Find my son/],
  },
  { name: 'shelter-portrait', game: 'Gimme Shelter', taps: ['Resume'], viewport: PORTRAIT },
];

const site = await serve();
const browser = await chromium.launch(launchOptions);
for (const { name, game, taps, viewport = LANDSCAPE } of SHOTS) {
  const context = await browser.newContext({
    viewport,
    hasTouch: true,
    reducedMotion: 'reduce',
    permissions: ['screen-wake-lock'],
  });
  const page = await context.newPage();
  const button = (within, words) => within.getByRole('button', { name: words, exact: true });
  await page.goto(site.url, { waitUntil: 'networkidle' });
  await button(page.getByRole('region', { name: game }), 'Open sample').tap();
  for (const words of taps) await button(page, words).tap();
  await button(page, 'Menu').tap({ trial: true });
  await page.screenshot({ path: `public/screenshots/${name}.png` });
  await context.close();
}
await browser.close();
await site.stop();
