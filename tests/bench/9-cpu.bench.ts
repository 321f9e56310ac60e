import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { mapTexts } from '../../src/engine/pack-texts';
import { translate } from '../../src/ui/translate';
import { serve } from '../../tooling/serve.js';
import { openPlaythrough, test } from '../support/browser';
import { DONT_DIE, pausedDay, SHELTER } from '../support/games';
import { BASELINE, buildBaseline } from './baseline';
import { buildFloor } from './floor';
import { fullSheets } from './long-games';
import { afresh, median, ms, report, touchAt } from './measuring';

const ROUNDS = 7;
/** Long enough for all that a tap sets off: the commit, the guard's lifting and any animation. */
const SETTLE_MS = 650;

const TABLES = [
  {
    game: SHELTER,
    position: () => pausedDay({ players: 20 }),
    taps: 'Ada, Close, Resume, Pause, +1 min, Menu, Close, End day, To the rations, Ada, Hand out, Draw, Undo',
  },
  {
    game: DONT_DIE,
    position: fullSheets,
    taps: 'Vera’s, Close, Challenge, Vera, Black water, Roll, Accept, Menu, Close, End scene, Undo',
  },
];

/** Runs in the page: the middle of the first button whose name begins so. */
function pointOf(name) {
  const area = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const target = [...area.querySelectorAll('button')].find(
    (button) => button.offsetWidth && (button.ariaLabel ?? button.textContent).trim().startsWith(name),
  );
  if (!target) throw new Error(`No button begins "${name}"`);
  target.scrollIntoView({ block: 'nearest' });
  const box = target.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The main thread's CPU time for each tap, in ms. */
async function costsOf(page, names) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const used = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
  const costs = [];
  for (const name of names) {
    const point = await page.evaluate(pointOf, name);
    const before = await used();
    await touchAt(devtools, point);
    await wait(SETTLE_MS);
    costs.push((await used()) - before);
  }
  return costs;
}

/** The pages take each tap one after the other, so that a slow moment of the machine falls on all alike. */
function costsInTurn(pages) {
  return Promise.all(
    pages.map(async ({ page, names }, at) => {
      await wait(SETTLE_MS * (1 + at / pages.length));
      return costsOf(page, names);
    }),
  );
}

for (const { game, position, taps } of TABLES) {
  test(`CPU time in ${game.title}`, async ({ browser, viewport }) => {
    const names = taps.split(', ');
    // The first release knows no built-in ids, so both builds get the words.
    const entries = mapTexts(position().entries, translate);
    const folders = ['dist', buildBaseline(), await buildFloor(join(test.info().outputDir, 'floor'))];
    const builds = await Promise.all(folders.map(async (folder) => ({ site: await serve(folder), rounds: [] })));
    for (let round = 0; round < ROUNDS; round++) {
      const pages = [];
      for (const { site } of builds) {
        const bare = site === builds[2].site;
        const page = await browser.newPage({ baseURL: site.url, viewport, hasTouch: true, serviceWorkers: 'block' });
        await (bare ? page.goto('./') : openPlaythrough(page, game.id, { entries }));
        await afresh(page, bare ? 'button' : '.stage .screen');
        pages.push({ page, names: bare ? names.map(() => 'Resume') : names });
      }
      for (const [at, costs] of (await costsInTurn(pages)).entries()) builds[at].rounds.push(costs);
      for (const { page } of pages) await page.close();
    }
    for (const { site } of builds) await site.stop();

    const costs = builds.map(({ rounds }) => rounds[0].map((_, tap) => median(rounds.map((round) => round[tap]))));
    if (process.env.SLOWEST) {
      for (const [tap, name] of names.entries())
        console.log(`${ms(costs[0][tap])}, against ${ms(costs[1][tap])}: ${name}`);
    }
    const [now, then, floor] = costs.map((each) => each.reduce((sum, cost) => sum + cost) / each.length);
    const note = `${ms(now)}, against ${ms(then)}; floor ${ms(floor)}`;
    report(`CPU time a tap, against ${BASELINE}: ${game.title}`, now / then, 0.6, '×', note);
  });
}
