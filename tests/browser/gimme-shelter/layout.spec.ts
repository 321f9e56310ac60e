import { expect, expectAccessible, expectFits, LANDSCAPE, PHONE, PORTRAIT, test } from '../../support/browser';
import { ADA, arm, BO, bunker, deckOf, END_DAY, restrain, sicken } from '../../support/gimme-shelter';
import { NAMES } from '../../support/gimme-shelter-bot';
import { heading, person, REVEAL, sitDown, taps } from '../../support/gimme-shelter-screens';

const TABLETS = [LANDSCAPE, PORTRAIT, { width: 1024, height: 768 }, { width: 1280, height: 800 }];
const LONG_NAMES = NAMES.map((name, seat) => (seat % 3 ? name : `${name} Featherstonehaugh-Cholmondeley`));

const crowd = (table) =>
  bunker({ players: LONG_NAMES, food: 30, ...table }).play(sicken(ADA), sicken('p19'), restrain('p19', BO), arm(BO));

/** On a tablet nobody has to scroll to find a person. */
async function expectWellMade(page) {
  const hidden = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('.gs-roster')].some((list) => list.scrollHeight > list.clientHeight + 1),
    );
  for (const size of TABLETS) {
    await page.setViewportSize(size);
    await expectFits(page);
    await expect.poll(hidden).toBe(false);
  }
  await page.setViewportSize(PHONE);
  await expectFits(page, { scrolls: true });
  await page.setViewportSize(LANDSCAPE);
  await expectAccessible(page);
}

test('the day and its dialogs hold twenty people with long names', async ({ page }) => {
  await sitDown(page, crowd());
  await expectWellMade(page);
  for (const step of [
    ['Vote', /^Exile/],
    ['Close', /^Ada/],
    [/^Hand over/, ...REVEAL],
  ]) {
    await taps(page, ...step);
    await expectWellMade(page);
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

test('the night and the ending hold twenty people with long names', async ({ page }) => {
  await sitDown(page, crowd({ leftOut: deckOf('bug') }));
  // Before any tap the siren cannot be heard, so it stays on the screen for as long as the checks take.
  await page.clock.fastForward(420_000);
  await expect(heading(page, 'Day 1 is over')).toBeVisible();
  await expectWellMade(page);
  const steps = [
    ['To the rations', /^Ada/, /^Rosa/, /^Dee/],
    [/^Hand out/],
    ['Spare them all', 'Draw the event card'],
    [/^Menu/, 'End by agreement', 'End the game', 'Turn Duration'],
    ['Turn Disaster', 'Who lived?'],
  ];
  for (const step of steps) {
    await taps(page, ...step);
    await expectWellMade(page);
  }
});
