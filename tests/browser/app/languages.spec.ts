import { readFileSync } from 'node:fs';
import { expect, test } from '../../support/browser';
import { DONT_DIE, SHELTER } from '../../support/games';

const LANGUAGES = Object.keys(JSON.parse(readFileSync('src/locales/languages.json', 'utf8')));

/** Runs in the page: presses whatever a lesson marks until its last step. Gives any text that was not worded. */
async function followMarks() {
  const unworded = [];
  // Only the last step offers two ways on.
  const ended = () => document.querySelector('.guide-actions button + button') !== null;
  for (let taps = 0; !ended() && taps < 200; ) {
    await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
    const marked = document.querySelector('[data-lesson-mark]:not([aria-disabled="true"])');
    unworded.push(...(document.getElementById('app').textContent.match(/([{}§]|::|\[object).{0,20}/g) ?? []));
    if (marked) taps++;
    marked?.click();
  }
  return { ended: ended(), unworded };
}

test.use({ reuseContext: false });

for (const code of LANGUAGES.filter((one) => one !== 'en')) {
  test.describe(() => {
    test.use({ locale: code });
    test(`a browser set to ${code} plays a short game of each in that language`, async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      for (const { id } of [DONT_DIE, SHELTER]) {
        await page.goto(`./#/learn/${id}`);
        await expect(page.locator('[data-lesson-mark]')).toBeVisible();
        await expect(page.locator('html')).toHaveAttribute('lang', code);
        expect(await page.evaluate(followMarks)).toEqual({ ended: true, unworded: [] });
        await expect(page.getByText(/\b(the|and|with)\b/)).toHaveCount(0);
      }
    });
  });
}
