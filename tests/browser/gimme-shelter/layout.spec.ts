import { expect, LANDSCAPE, PORTRAIT, test } from '../../support/browser';
import { bunker, crowd, END_DAY, LONG_NAMES } from '../../support/gimme-shelter';
import { NAMES } from '../../support/gimme-shelter-bot';
import { person, REVEAL, sitDown, taps } from '../../support/gimme-shelter-screens';

const TABLETS = [LANDSCAPE, PORTRAIT, { width: 1024, height: 768 }, { width: 1280, height: 800 }];
test('on a tablet nobody has to scroll to find one of twenty people', async ({ page }) => {
  await sitDown(page, crowd());
  const roster = page.getByRole('list', { name: 'Everyone, by family' });
  for (const size of TABLETS) {
    await page.setViewportSize(size);
    await expect.poll(() => roster.evaluate((list) => list.scrollHeight - list.clientHeight)).toBeLessThan(2);
  }
});

test('closed books keep the hand-out in sight, and narrow tiles keep names whole', async ({ page }) => {
  const players = NAMES.with(1, 'Christopher');
  await page.setViewportSize({ width: 1024, height: 768 });
  await sitDown(page, bunker({ players, food: 30, closedBooks: true }).play(END_DAY));
  const lines = (tile) =>
    tile.getByText('Christopher', { exact: true }).evaluate((name) => {
      const letters = document.createRange();
      letters.selectNodeContents(name);
      return letters.getClientRects().length;
    });
  await expect.poll(() => lines(person(page, 'Christopher'))).toBe(1);
  await taps(page, 'Decide the rations', ...REVEAL);
  await expect.poll(() => lines(page.getByRole('group', { name: 'Who eats' }))).toBe(1);
  await expect(page.getByRole('button', { name: 'Hand out 20 rations' })).toBeInViewport({ ratio: 1 });
});

test('three plates fit a small tablet', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await sitDown(page, bunker({ players: LONG_NAMES.slice(0, 3) }).play(END_DAY));
  await expect(page.getByRole('group', { name: 'Who eats' }).getByRole('button').last()).toBeInViewport({ ratio: 1 });
});
