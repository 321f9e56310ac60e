import { join } from 'node:path';
import { openSample } from '../support/browser';
import { SHELTER } from '../support/games';
import { install, test } from '../support/installed';
import { buildFloor } from './floor';
import { median, ms, report } from './measuring';

const STARTS = 15;

/** Runs in the page: the time from the navigation until a stored game's "Resume" has been painted. */
function timeStart() {
  window.started = new Promise((done) => {
    const changes = new MutationObserver(() => {
      if (![...document.querySelectorAll('button')].some((button) => button.textContent === 'Resume')) return;
      changes.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    });
    changes.observe(document, { subtree: true, childList: true });
  });
}

test('offline cold start', async ({ device }) => {
  const sites = [await device.serve(), await device.serve(await buildFloor(join(device.folder, 'floor')))];
  for (const site of sites) {
    const page = await device.launch(site.url);
    await install(page);
    if (site === sites[0]) await openSample(page, SHELTER.title);
    await page.context().close();
    await site.stop();
  }

  const times = [[], []];
  for (let start = 0; start < 2 * STARTS; start++) {
    const page = await device.launch(sites[start % 2].url);
    await page.addInitScript(timeStart);
    await page.goto('./');
    times[start % 2].push(await page.evaluate(() => window.started));
    await page.context().close();
  }
  const [app, floor] = times.map(median);
  report(
    'Offline cold start to a usable home screen, against the floor',
    app / floor,
    1.3,
    '×',
    `${ms(app)}, floor ${ms(floor)}`,
  );
});
