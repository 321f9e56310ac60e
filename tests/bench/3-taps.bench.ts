import { join } from 'node:path';
import { serve } from '../../tooling/serve.js';
import { openPlaythrough, test } from '../support/browser';
import { DONT_DIE, pausedDay, SHELTER } from '../support/games';
import { releaseMonkey } from '../support/monkey';
import { buildFloor } from './floor';
import { fullSheets } from './long-games';
import { afresh, ms, percentile, report, slowCpu, timeTaps, touchAt } from './measuring';

const TAPS = 120;
const TAPS_PER_FLOOR_TAP = 3;

/** Slows the CPU for one touch, and gives the time to its painted result, if it had one. */
async function timeTouch(page, devtools, point) {
  await page.evaluate(() => delete window.lastTap);
  await slowCpu(devtools, 4);
  await touchAt(devtools, point);
  // Nothing is asked of the page while it is being timed.
  await new Promise((next) => setTimeout(next, 250));
  const time = await page.evaluate(() => window.lastTap);
  await slowCpu(devtools, 1);
  return time;
}

/** Runs in the page. */
async function nextTarget() {
  await window.monkey.settle();
  if (document.querySelector('.finished-strip')) return undefined;
  const target = window.monkey.choose({ bar: 0, what: 'button:not(.stop)' });
  target.scrollIntoView({ block: 'center' });
  const brief = document.getAnimations().filter((motion) => motion.effect.getTiming().iterations === 1);
  await Promise.allSettled(brief.map((motion) => motion.finished));
  const box = target.getBoundingClientRect();
  return { name: window.monkey.nameOf(target), point: { x: box.x + box.width / 2, y: box.y + box.height / 2 } };
}

async function openFloor(browser, viewport) {
  const site = await serve(await buildFloor(join(test.info().outputDir, 'floor')));
  const page = await browser.newPage({ viewport, hasTouch: true, serviceWorkers: 'block' });
  await page.addInitScript(timeTaps);
  await page.goto(site.url);
  await afresh(page, 'button');
  const { x, y } = await page.evaluate(() => document.querySelector('button').getBoundingClientRect().toJSON());
  const devtools = await page.context().newCDPSession(page);
  return { tap: () => timeTouch(page, devtools, { x: x + 9, y: y + 9 }), close: () => page.close().then(site.stop) };
}

for (const [game, position, table] of [
  [SHELTER, () => pausedDay({ players: 20 }), '20 players'],
  [DONT_DIE, fullSheets, '8 full sheets'],
]) {
  test(`taps in ${game.title}`, async ({ page, browser, viewport }) => {
    await page.addInitScript(timeTaps);
    await page.addInitScript(releaseMonkey);
    const begin = () => openPlaythrough(page, game.id, position()).then(() => afresh(page, '.stage .screen'));
    await begin();
    const devtools = await page.context().newCDPSession(page);
    const floor = await openFloor(browser, viewport);
    const [taps, floorTimes] = [[], []];
    while (taps.length < TAPS) {
      const target = await page.evaluate(nextTarget);
      if (!target) await begin();
      const time = target && (await timeTouch(page, devtools, target.point));
      if (time === undefined) continue;
      taps.push({ name: target.name, time });
      if (taps.length % TAPS_PER_FLOOR_TAP === 0) floorTimes.push(await floor.tap());
    }
    await floor.close();
    const slowest = taps.toSorted((a, b) => b.time - a.time).slice(0, process.env.SLOWEST ? 25 : 0);
    for (const { name, time } of slowest) console.log(`${ms(time)} ${name}`);
    const times = taps.map(({ time }) => time);
    for (const [figure, share, most] of [
      ['median', 0.5, 1.3],
      ['p95', 0.95, 2],
    ]) {
      const [app, bare] = [times, floorTimes].map((each) => percentile(each, share));
      const what = `Tap to paint against the floor, ${figure}: ${game.title}, ${table}`;
      report(what, app / bare, most, '×', `${ms(app)}, floor ${ms(bare)}`);
    }
  });
}
