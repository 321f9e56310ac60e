import { chanceFrom } from '../../src/engine/chance';
import { challengeOdds } from '../../src/games/dont-die/rules/odds';
import { button, expect, openPlaythrough, tap, test } from '../support/browser';
import { DONT_DIE } from '../support/games';
import { median, ms, percentile, report, slowCpu, timedTap, timeTaps } from './measuring';
import { reportTime, yardstick } from './yardstick';

test('the odds', () => {
  const dice = [4, 4, 6, 6, 6, 8, 8, 8, 10, 10, 10, 10, 10];
  const difficulties = [4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10];
  const yardsticks = [];
  const times = Array.from({ length: 20 }, () => {
    yardsticks.push(yardstick());
    const start = performance.now();
    expect(challengeOdds({ dice, difficulties, exploding: true }).blitz).toBeGreaterThan(0);
    return performance.now() - start;
  });
  reportTime('Odds of 13 exploding dice against 16 Dangers, worst of 20', Math.max(...times), yardsticks, 16);
});

function mapped(strokes) {
  const game = DONT_DIE.bot.begin({ players: 8 }).play({ type: 'frame-scene', framing: {} });
  const random = chanceFrom('map')('strokes');
  for (let stroke = 0; stroke < strokes; stroke++) DONT_DIE.bot.scribble(game, random);
  return game;
}

test('drawing on a full map', async ({ page }) => {
  await openPlaythrough(page, DONT_DIE.id, mapped(2000));
  await tap(page, 'Map');
  await expect(button(page, 'Add a pin')).toBeEnabled();
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await page.evaluate(() => {
    window.frameTimes = [];
    const onFrame = (time) => window.frameTimes.push(time) && requestAnimationFrame(onFrame);
    requestAnimationFrame(onFrame);
  });
  for (let stroke = 0; stroke < 10; stroke++) {
    const at = (step) => ({ x: 300 + step * 10, y: 250 + stroke * 35 + 40 * Math.sin(step / 5) });
    await touch('touchStart', at(0));
    for (let step = 1; step < 50; step++) await touch('touchMove', at(step));
    await touch('touchEnd');
  }
  const frames = await page.evaluate(() => window.frameTimes);
  const gaps = frames.slice(1).map((time, at) => time - frames[at]);
  const rate = (1000 * gaps.length) / (frames.at(-1) - frames[0]);
  // One frame at 60 a second, with room for the rounding of the browser's clock.
  report(
    'Time between frames, p95, drawing over 2,000 strokes',
    percentile(gaps, 0.95),
    17,
    'ms',
    `${rate.toFixed(1)} frames a second`,
  );
});

test('a tap beside a full map', async ({ browser, baseURL, viewport }) => {
  const tables = [];
  for (const strokes of [0, 2000]) {
    const page = await browser.newPage({ baseURL, viewport, hasTouch: true, serviceWorkers: 'block' });
    await page.addInitScript(timeTaps);
    await openPlaythrough(page, DONT_DIE.id, mapped(strokes));
    await slowCpu(await page.context().newCDPSession(page), 4);
    tables.push({ page, times: [] });
  }
  for (let round = 0; round < 25; round++) {
    for (const { page, times } of tables)
      times.push(await timedTap(button(page, 'End scene')), await timedTap(button(page, /^Undo/)));
  }
  const [bare, full] = tables.map(({ times }) => median(times));
  report('A tap elsewhere with 2,000 strokes, against none', full / bare, 1.2, '×', `${ms(full)}, against ${ms(bare)}`);
  for (const { page } of tables) await page.close();
});
