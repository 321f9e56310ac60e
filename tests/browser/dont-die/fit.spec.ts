import LANGUAGES from '../../../src/locales/languages.json' with { type: 'json' };
import { expect, LANDSCAPE, PORTRAIT, test } from '../../support/browser';
import { gameOf, HANDS, LOOTERS, roll, ruleAsset, WATER, WIRES } from '../../support/dont-die';
import { open, taps } from '../../support/dont-die-browser';
import { speak } from '../../support/pseudo-language';

const GOALS = ['Return to my family', 'Wiedergutmachung', 'Keep my secret', 'Die Zusammenkunft retten'];

/** Runs in the page. */
function brokenWords(names) {
  const letters = document.createRange();
  return names.flatMap(({ firstChild: text }) =>
    [...text.nodeValue.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
      letters.setStart(text, index);
      letters.setEnd(text, index + word.length);
      return letters.getClientRects().length > 1 ? [word] : [];
    }),
  );
}

for (const players of [4, 8]) {
  test(`Charges and Obstacles break no word on ${players} cards`, async ({ page }) => {
    const game = gameOf([], { players, options: ['goal-obstacles'] });
    for (const [seat, { id: who }] of game.state.characters.entries()) {
      game.play({ type: 'obstruct-goal', who, obstacles: ['', ''] });
      game.play(ruleAsset(`${who}.2`, { name: GOALS[seat % GOALS.length], charges: 2 }));
    }
    await open(page, game);
    const names = page.getByRole('region', { name: 'Characters' }).locator('li bdi');
    await expect(names).toHaveCount(players * 2);
    for (const size of [LANDSCAPE, PORTRAIT]) {
      await page.setViewportSize(size);
      expect(await names.evaluateAll(brokenWords)).toEqual([]);
    }
  });
}

test('a Skate’s choices are all in sight under the coach, on an upright tablet', async ({ page }) => {
  await page.setViewportSize(PORTRAIT);
  await open(page, gameOf([roll([4, 2], { own: [HANDS], dangers: [WATER, WIRES, LOOTERS] })]));
  await expect(page.getByRole('region', { name: 'Coach' })).toBeVisible();
  const slip = page.getByRole('region', { name: 'Consequences' });
  await expect(slip.getByRole('textbox')).toBeInViewport({ ratio: 1 });
});

test('the words on the mat’s Clock stay inside its ring, in every language', async ({ page }) => {
  const INSIDE_RING = 145;
  await open(page, gameOf([]));
  await taps(page, /^Menu/, /^Print/, /^Table mat/);
  const lines = page.locator('.print-preview .dd-mat-clock > text');
  await expect(lines).toHaveCount(3);
  for (const language of Object.keys(LANGUAGES)) {
    await speak(page, language);
    const widths = await lines.evaluateAll((all) => all.map((line) => line.getBBox().width));
    expect(Math.max(...widths), language).toBeLessThan(INSIDE_RING);
  }
});
