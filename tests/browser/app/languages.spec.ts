import { readFileSync } from 'node:fs';
import { expect, openSample, tap, test, topDialog } from '../../support/browser';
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

test('in German with larger text, the top bar keeps its words whole on every tablet', async ({ page }) => {
  await openSample(page, SHELTER.title);
  await tap(page, /^Menu/);
  await tap(page, 'Settings');
  await page.getByRole('switch', { name: 'Larger text' }).tap();
  await tap(topDialog(page), 'Deutsch');
  const words = page.locator('.game-bar').getByText(/^(Rückgängig|Erneut)$/);
  await expect(words).toHaveCount(2);
  const broken = (all) =>
    all.filter((word) => word.parentElement.offsetWidth > 1 && word.getClientRects().length > 1).length;
  for (const width of [744, 820, 1024, 1180]) {
    await page.setViewportSize({ width, height: 820 });
    expect(await words.evaluateAll(broken), `at ${width} px`).toBe(0);
  }
});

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
