import {
  expect,
  expectAccessible,
  expectFits,
  LANDSCAPE,
  newGame,
  openSample,
  PHONE,
  PORTRAIT,
  tap,
  test,
  topDialog,
} from '../../support/browser';
import { crowdedGame, meters } from '../../support/dont-die';
import { close, open, realDice, TITLE, taps } from '../../support/dont-die-browser';

async function expectUsable(page) {
  for (const size of [PHONE, PORTRAIT, { width: 1024, height: 768 }, LANDSCAPE]) {
    await page.setViewportSize(size);
    await expectFits(page, { scrolls: size === PHONE });
  }
  await expectAccessible(page);
}

test('setup fits every screen and is accessible', async ({ page }) => {
  await newGame(page, TITLE);
  await page.getByLabel('Name').fill('Ada, Bo, Cy, Di, Eli, Flo, Gil, Maximiliana Featherstonehaugh');
  for (const names of [['Next'], ['Next'], ['Next', 'Fill the blanks'], ['Next', 'Fill the blanks']]) {
    await taps(page, ...names);
    await expectUsable(page);
  }
  await tap(page, 'Start the game');
  await expect(page.getByRole('region', { name: 'Characters' }).getByRole('article')).toHaveCount(8);
});

test('a crowded Challenge and its Tension Point fit every screen and are accessible', async ({ page }) => {
  await open(page, crowdedGame().play(meters({ clock: 1 })));
  await expectUsable(page);
  await taps(page, 'Challenge', 'Vera', 'Black water', 'Looters', 'A sheer drop', /Steady hands/);
  await expectUsable(page);
  await realDice(page, 2, 9);
  await expectUsable(page);
  await taps(page, /^Find my son/, 'Accept');
  await expectUsable(page);
  await taps(page, 'Raise Tension to 2', 'A sheer drop');
  await expectUsable(page);
  await taps(page, 'Make it Core', 'Set the Zero Challenge', 'Otis', 'Black water', 'Looters', /Knows the river/);
  await realDice(page, 4, 4);
  await tap(page, 'Accept');
  await expectUsable(page);
});

test('the dialogs of the sample fit every screen and are accessible', async ({ page }) => {
  await openSample(page, TITLE);
  for (const names of [['Otis’s sheet'], ['Map'], [/^The quarry conveyor/], [/^Menu/, 'Table rulings']]) {
    await taps(page, ...names);
    await expectUsable(page);
    await close(page);
  }
});

test('each print sheet takes its number of pages on A4 and on Letter', async ({ page }) => {
  await openSample(page, TITLE);
  await taps(page, /^Menu/, /^Print/);
  const sheets = { 'The game as it stands': 5, Filled: 4, Blank: 1, 'Scenario sheet': 1, 'Table mat': 4, Checklist: 1 };
  for (const [name, pages] of Object.entries(sheets)) {
    await tap(topDialog(page), new RegExp(`^${name}`));
    for (const format of ['A4', 'Letter']) {
      const pdf = (await page.pdf({ format })).toString('latin1');
      expect(pdf.match(/\/Type \/Page\b/g), `${name} on ${format}`).toHaveLength(pages);
    }
  }
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button', { name: 'Print this' })).toBeHidden();
});
