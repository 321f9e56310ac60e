import { expect, expectAccessible, expectFits, LANDSCAPE, PHONE, PORTRAIT, test } from '../../support/browser';
import { ADA, arm, BO, bunker, deckOf, restrain, sicken } from '../../support/gimme-shelter';
import { NAMES } from '../../support/gimme-shelter-bot';
import { heading, REVEAL, sitDown, taps } from '../../support/gimme-shelter-screens';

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

test('so do the night and the ending', async ({ page }) => {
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
