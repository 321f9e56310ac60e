import { button, expect, openPlaythrough, test, topDialog } from '../../support/browser';
import { ADA, BLACK, bunker, DEE, END_DAY, give, leave, look, RED, THEO } from '../../support/gimme-shelter';
import { heading, historyText, person, REVEAL, sitDown, store, taps } from '../../support/gimme-shelter-screens';

const SECRET = /Duration: 3 days|3 of spades/;
const html = (page) => page.locator('body').innerHTML();

/** Theo has the tablet, still covered. */
async function handedToTheo(page) {
  await sitDown(page, bunker());
  await taps(page, /^Theo/, /^Private look/, 'I have the tablet');
  await expect(button(page, 'Hand it back')).toBeEnabled();
}

async function expectCovered(page) {
  await expect(page.getByText('Covered.')).toBeVisible();
  expect(await html(page)).not.toMatch(SECRET);
}

test('two games that differ only in their secrets put the same page before the room', async ({ page }) => {
  const played = (secrets, ...moves) =>
    bunker(secrets).play({ type: 'pause' }, look(THEO, ...moves), leave(DEE), { type: 'shut-door', seen: true });
  const games = [
    played({ seed: 'one', ammo: 5, disaster: RED, duration: 'K' }, give('ammo', ADA)),
    played({ seed: 'two', ammo: 0, disaster: BLACK, duration: 'A' }),
  ];
  const pages = [];
  for (const game of games) {
    await openPlaythrough(page, 'gimme-shelter', game);
    const seen = [];
    for (const step of [[/^Ada/], [/^Shoot/], ['Close', /^History/]]) {
      await taps(page, ...step);
      await expect(button(topDialog(page), 'Close')).toBeEnabled();
      // Preact numbers its ids as it goes.
      seen.push((await html(page)).replaceAll(/P\d+-\d+/g, ''));
    }
    pages.push(seen);
  }
  expect(pages[0]).toEqual(pages[1]);
});

test('a secret is in the page only while the finger holds, and a scroll is no hold', async ({ page }) => {
  await handedToTheo(page);
  await expectCovered(page);
  const { x, y } = await button(page, 'Hold to reveal').boundingBox();
  await page.mouse.move(x + 40, y + 20);
  await page.mouse.down();
  await expect(topDialog(page)).toContainText(SECRET);
  await page.mouse.up();
  await expectCovered(page);

  await page.clock.pauseAt(bunker().now + 200_000);
  await page.mouse.down();
  await page.mouse.move(x + 40, y + 60);
  await page.clock.runFor(1000);
  await expectCovered(page);
});

test('a look covers itself on switching apps, at the siren and on a reload, and still leaves its line', async ({
  page,
}) => {
  await handedToTheo(page);
  const interruptions = [
    () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))),
    () => page.clock.fastForward(420_000),
  ];
  for (const interrupt of interruptions) {
    await taps(page, 'Show without holding');
    await expect(topDialog(page)).toContainText(SECRET);
    await interrupt();
    await expectCovered(page);
  }
  await expect(topDialog(page)).toContainText('Siren');
  await taps(page, 'Show without holding');
  await page.reload();
  await expect(page.getByText('Hand the tablet to Theo')).toBeVisible();
  expect(await html(page)).not.toMatch(SECRET);
  await taps(page, 'Close');
  await expect(button(page, /^Undo/)).toContainText('Theo’s private look');
});

test('a refusal stays inside the look, and an empty gun tells only by its click', async ({ page }) => {
  await sitDown(page, bunker());
  await taps(page, /^Ada/, /^Private look/, ...REVEAL, 'Bo', 'Give 1 ammo');
  await expect(page.getByRole('alert')).toHaveText('Your pocket has no ammo.');
  await taps(page, 'Cover it');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await taps(page, 'Hand it back', /^Bo/, /^Shoot/, 'Ada', 'Pull the trigger');
  await expect(page.getByText('Ada aims at Bo. Click: the gun is empty.')).toBeAttached();
  await expect(person(page, 'Bo')).not.toContainText('Unwell');
});

test('rewinding an exit in mid-look does not hide that someone looked', async ({ page }) => {
  await sitDown(page, bunker().play(leave(ADA)));
  await taps(page, 'Show the cards', ...REVEAL, 'Stop', /^Rewind/, /^Go on/);
  await expectCovered(page);
  await taps(page, 'Hand it back');
  expect(await historyText(page)).toContain('Ada takes a private look.');
});

test('under closed books the rations are decided in private', async ({ page }) => {
  await sitDown(page, bunker({ closedBooks: true, food: 4 }).play(END_DAY));
  await expect(store(page)).not.toContainText(/\d/);
  await taps(page, 'Decide the rations', ...REVEAL);
  await expect(heading(page, '4 food. 5 mouths.')).toBeVisible();
  await taps(page, /^Dee/, 'Hand out 4 rations');
  await expect(person(page, 'Dee')).toContainText('Unwell');
  await expect(store(page)).not.toContainText(/\d/);
});
