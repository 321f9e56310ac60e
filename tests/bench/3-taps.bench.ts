import { openPlaythrough, test } from '../support/browser';
import { DONT_DIE, pausedDay, SHELTER } from '../support/games';
import { releaseMonkey } from '../support/monkey';
import { fullSheets } from './long-games';
import { median, ms, percentile, report, slowCpu, timeTaps, touchAt } from './measuring';

const TAPS = 120;

for (const [game, position, table] of [
  [SHELTER, () => pausedDay({ players: 20 }), '20 players'],
  [DONT_DIE, fullSheets, '8 full sheets'],
]) {
  test(`taps in ${game.title}`, async ({ page }) => {
    await page.addInitScript(timeTaps);
    await page.addInitScript(releaseMonkey);
    await openPlaythrough(page, game.id, position());
    await slowCpu(page, 4);
    const devtools = await page.context().newCDPSession(page);
    const taps = [];
    while (taps.length < TAPS) {
      const { name, x, y, over } = await page.evaluate(async () => {
        await window.monkey.settle();
        if (document.querySelector('.finished-strip')) return { over: true };
        const target = window.monkey.choose({ bar: 0, what: 'button:not(.stop)' });
        target.scrollIntoView({ block: 'nearest' });
        await Promise.allSettled(
          document
            .getAnimations()
            .filter((motion) => motion.effect.getTiming().iterations === 1)
            .map((motion) => motion.finished),
        );
        const box = target.getBoundingClientRect();
        delete window.lastTap;
        return { name: window.monkey.nameOf(target), x: box.x + box.width / 2, y: box.y + box.height / 2 };
      });
      if (over) {
        await openPlaythrough(page, game.id, position());
        continue;
      }
      await touchAt(devtools, { x, y });
      // Nothing is asked of the page while it is being timed.
      await new Promise((next) => setTimeout(next, 250));
      const time = await page.evaluate(() => window.lastTap);
      if (time !== undefined) taps.push({ name, time });
    }
    const times = taps.map(({ time }) => time);
    if (process.env.SLOWEST)
      console.log(
        taps
          .toSorted((a, b) => b.time - a.time)
          .map(({ name, time }) => `${ms(time)} ${name}`)
          .slice(0, 25)
          .join('\n'),
      );
    report(
      `Tap to paint, CPU ÷ 4, p95: ${game.title}, ${table}`,
      percentile(times, 0.95),
      50,
      'ms',
      `median ${ms(median(times))}`,
    );
  });
}
