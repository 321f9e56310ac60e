import { mapTexts } from '../../src/engine/pack-texts';
import { backupTexts } from '../../src/storage/save-file';
import { translate } from '../../src/ui/translate';
import { button, importFile, openPlaythrough, tap, test } from '../support/browser';
import { DONT_DIE, GAMES, played, SHELTER } from '../support/games';
import { KITS } from '../support/packs';
import { longGame } from './long-games';
import { median, ms, percentile, report, slowCpu, timedTap, timeTaps } from './measuring';
import { reportTime, yardstick } from './yardstick';

test.beforeEach(({ page }) => page.addInitScript(timeTaps));

/** Opens something on a fresh page each time, as after a crash: no code is warm. Gives the median, and the yardsticks. */
async function timeOpening(page, open) {
  const [times, yardsticks] = [[], []];
  for (let round = 0; round < 7; round++) {
    await page.goto('./', { waitUntil: 'networkidle' });
    yardsticks.push(await page.evaluate(yardstick));
    times.push(await open());
  }
  return [median(times), yardsticks];
}

test('a tap and an undo, late against early', async ({ browser, baseURL, viewport }) => {
  const tables = [];
  for (const entries of [50, 5000]) {
    const page = await browser.newPage({ baseURL, viewport, hasTouch: true, serviceWorkers: 'block' });
    await page.addInitScript(timeTaps);
    const game = longGame(DONT_DIE, entries - 1).play({ type: 'frame-scene', framing: {} });
    await openPlaythrough(page, DONT_DIE.id, game);
    await slowCpu(await page.context().newCDPSession(page), 4);
    tables.push({ page, taps: [], undos: [] });
  }
  for (let round = 0; round < 30; round++) {
    for (const { page, taps, undos } of tables) {
      taps.push(await timedTap(button(page, 'End scene')));
      undos.push(await timedTap(button(page, /^Undo/)));
    }
  }
  for (const [what, kind] of [
    ['A tap', 'taps'],
    ['An undo', 'undos'],
  ]) {
    const [early, late] = tables.map((table) => median(table[kind]));
    report(`${what} at entry 5,000, against entry 50`, late / early, 1.2, '×', `${ms(late)}, against ${ms(early)}`);
  }
  for (const { page } of tables) await page.close();
});

for (const game of GAMES) {
  test(`opening ${game.title}`, async ({ page }) => {
    const times = [];
    for (const entries of [500, 5000]) {
      await openPlaythrough(page, game.id, longGame(game, entries));
      const line = page.getByRole('listitem').filter({ has: page.locator(`[id$="${page.url().split('/').at(-1)}"]`) });
      times.push(await timeOpening(page, () => timedTap(button(line, 'Resume'), '.stage .screen')));
    }
    reportTime(`Opening 500 entries: ${game.title}`, ...times[0], 100);
    const [short, long] = times.map(([time, yardsticks]) => time / median(yardsticks));
    report(`Opening 5,000 entries, against 500: ${game.title}`, long / short, 10, '×', ms(times[1][0]));
  });

  test(`replaying ${game.title}`, async ({ page }) => {
    await openPlaythrough(page, game.id, longGame(game, 2000));
    await tap(page, /^History/);
    await tap(page, 'Replay from the start');
    for (const [when, place] of [
      ['early', 10],
      ['late', 1800],
    ]) {
      await page.getByRole('slider').fill(String(place));
      const yardsticks = [await page.evaluate(yardstick)];
      // The work of a step, up to a finished layout: a time to the next frame could never be under one frame.
      const steps = await button(page, 'Step forward').evaluate(async (forward) => {
        const times = [];
        while (times.length < 60) {
          await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
          const drawn = new Promise((done) =>
            new MutationObserver((_, self) => done(self.disconnect())).observe(document.body, {
              subtree: true,
              attributes: true,
            }),
          );
          const start = performance.now();
          forward.click();
          await drawn;
          document.body.getBoundingClientRect();
          times.push(performance.now() - start);
        }
        return times;
      });
      yardsticks.push(await page.evaluate(yardstick));
      reportTime(`A replay step ${when} in 2,000 entries, p95: ${game.title}`, percentile(steps, 0.95), yardsticks, 16);
    }
  });
}

test('the library', async ({ page }) => {
  const saves = Array.from({ length: 200 }, (_, at) => {
    const game = at % 2 ? SHELTER : DONT_DIE;
    return { game: game.id, entries: played(game, { seed: `shelf ${at}` }).entries };
  });
  await page.goto('./');
  await importFile(page, backupTexts({ saves, keepsakes: {} })[0]);
  await button(page, 'See the library').tap({ timeout: 120_000 });
  const opening = await timeOpening(page, () => timedTap(button(page, 'Library'), '[aria-label="Games"] li'));
  reportTime('Opening the library with 200 games', ...opening, 100);
});

test('the packs', async ({ page }) => {
  const builtIn = [...KITS.values()].flatMap(({ packs }) => packs.builtIn);
  const packs = Array.from({ length: 200 }, (_, at) => ({
    ...mapTexts(builtIn[at % builtIn.length], translate),
    id: `pack-${at}`,
  }));
  await page.goto('./');
  await importFile(page, backupTexts({ saves: [], keepsakes: {}, packs })[0]);
  await page.getByText('200 packs added.').waitFor({ timeout: 120_000 });
  const opening = await timeOpening(page, async () => {
    await button(page, 'Library').tap();
    return timedTap(button(page, 'Packs'), '[aria-label="Packs"] li:nth-child(20) .lucide-pencil');
  });
  reportTime('Opening the list of 200 packs', ...opening, 100);
});
