import { LIMITS } from '../../src/engine/limits';
import { saveText } from '../../src/storage/save-file';
import { expect, test } from '../support/browser';
import { pausedDay, SHELTER } from '../support/games';
import { reportTime, yardstick } from './yardstick';

test('refusing what is past the limits', async ({ page }) => {
  const save = saveText({ game: SHELTER.id, entries: pausedDay().entries });
  const [head, tail] = save.split('"name":"Bo"');
  const [opening, , second] = save.split('\n');
  // Each file is a beginning, a piece that is repeated, and an end. They are put together in the page.
  const files = [
    ['too large', '', ' '.repeat(1000), LIMITS.fileBytes / 1000 + 1, ''],
    ['too many entries', opening, second, 2 * LIMITS.entries, '{}]}'],
    ['nested too deeply', opening, '[', 1e7, ''],
    ['too many entries', '[', '{},', 2e7, '{}]'],
    ['too many values', opening, `[${'{},'.repeat(999)}{}],`, 20_000, '{}]}'],
    ['the limit is 20 MB', `${head}"name":"`, 'x'.repeat(1000), 25_000, `"${tail}`],
  ];
  await page.goto('./', { waitUntil: 'networkidle' });
  const [times, yardsticks] = [[], []];
  for (const [cause, ...parts] of files) {
    yardsticks.push(await page.evaluate(yardstick));
    const time = await page.evaluate(
      async ([words, [start, piece, count, end]]) => {
        const picked = new DataTransfer();
        picked.items.add(new File([start, piece.repeat(count), end], 'game.json'));
        await picked.files[0].slice(0, 1).text();
        const began = performance.now();
        Object.assign(document.querySelector('input[type=file]'), { files: picked.files }).dispatchEvent(
          new Event('change'),
        );
        while (
          !document.querySelector('[role=alert]')?.textContent.includes(words) &&
          performance.now() - began < 20_000
        ) {
          await new Promise(requestAnimationFrame);
        }
        return performance.now() - began;
      },
      [cause, parts],
    );
    await expect(page.getByRole('alert')).toContainText(cause);
    await page.keyboard.press('Escape');
    times.push(time);
  }
  reportTime('Refusing a file past a limit, worst of 6 kinds', Math.max(...times), yardsticks, 1000);
});
