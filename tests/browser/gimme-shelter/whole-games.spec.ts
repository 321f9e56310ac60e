import { button, expect, newGame, overJson, tap, test, topDialog } from '../../support/browser';
import { bunker, deckOf } from '../../support/gimme-shelter';
import { heading, person, REVEAL, sitDown, store, TO_RATIONS, taps } from '../../support/gimme-shelter-screens';

const fates = (page) => page.getByRole('list', { name: 'Fates' }).getByRole('listitem');
const TO_THE_FATES = ['Turn Duration', 'Turn Disaster', 'Who lived?'];

test('three players go from setup to their fates by keyboard alone', async ({ page }) => {
  /** Tabs to a button, and presses it once the double-tap guard has lifted. */
  async function press(...names) {
    for (const name of names) {
      const target = button(page, name).last();
      await expect(target).toBeEnabled();
      for (let tabs = 0; tabs < 40 && !(await target.evaluate((one) => one === document.activeElement)); tabs++) {
        await page.keyboard.press('Tab');
      }
      await expect(target).toBeFocused();
      await page.keyboard.press('Enter');
    }
  }
  await newGame(page, 'Gimme Shelter');
  await page.getByRole('textbox', { name: 'Name' }).focus();
  await page.keyboard.type('Theo\nAda\nBo\n');
  await press('Next: Prepper', 'Theo', 'Next: Families', 'Next: Options', 'Into the bunker');
  await press('Deal the cards', 'To the briefing', 'Start day 1', /^Ada/, 'Close');
  await expect(person(page, 'Ada')).toBeFocused();
  await press(/^Ada/, /^Leave/, 'Open the door', 'Show the cards', ...REVEAL);
  await expect(topDialog(page)).toContainText(/Ada: you (live|die)\./);
  await press('Hand it back', /^Bo/, /^Leave/, 'Everyone leaves', ...TO_THE_FATES);
  await expect(fates(page)).toHaveCount(3);
  await press('Talk it over');
  await expect(topDialog(page).getByRole('listitem')).toHaveCount(5);
});

test('seven players starve, mutiny and walk out, across a reload', overJson, async ({ page }) => {
  await sitDown(page, bunker({ players: 7, food: 12, duration: '2', leftOut: deckOf('rats') }));

  await taps(page, /^Ada/, /^Hand over/, ...REVEAL);
  await tap(page.getByRole('group', { name: 'The store' }), 'Give 1 ammo');
  await taps(page, 'Hand it back', /^Bo/, /^Leave/, 'Open the door', 'Show the cards', ...REVEAL);
  await expect(topDialog(page)).toContainText('Bo: you die.');
  await taps(page, 'Hand it back');
  await expect(person(page, 'Bo')).toHaveText(/^Bo\s+Outside\s*$/);

  await taps(
    page,
    ...TO_RATIONS,
    'Hand out 6 rations',
    'Draw the event card',
    'Lose 2 food',
    'Start day 2',
    ...TO_RATIONS,
  );
  await expect(heading(page, '4 food. 6 mouths.')).toBeVisible();
  await taps(page, /^Ada/, /^Dee/);
  await page.reload();
  await expect(page.getByText('Ada and Dee will fall Unwell.')).toBeVisible();

  await taps(page, 'Shoot', 'Theo', 'Ada');
  await expect(page.getByText('Theo is Unwell. Everyone freezes.')).toBeVisible();
  await taps(page, 'Take the store');
  await expect(page.getByText('Ada holds the store by force')).toBeVisible();
  await taps(page, /^Ada/, /^Theo/);
  await expect(page.getByText('Theo will die, if the room confirms it.')).toBeVisible();
  await taps(page, 'Hand out 4 rations', 'Theo dies', /^Dee/, /^Medicine/);
  await expect(store(page)).toHaveText(/0\s+food\s*1\s+medicine\s*\?\s+ammo/);

  await taps(page, /^Menu/, 'End by agreement', 'End the game', ...TO_THE_FATES);
  await expect(heading(page, 'It was real · 5 of 7 live')).toBeVisible();
  await expect(fates(page).nth(0)).toHaveText(/Bo\s+Dead\s*Left on day 1: 2 days too soon/);
  await expect(fates(page).nth(1)).toHaveText(/Theo\s+Dead\s*Died on night 2, of hunger/);
  await expect(fates(page).nth(2)).toHaveText(/Ada\s+Lives\s*Came out at the end: just long enough/);

  await taps(page, 'Chronicle');
  await expect(
    page.getByRole('img', { name: /^Food against mouths.*12 food for 6 mouths.*short on day 2/ }),
  ).toBeVisible();
  await expect(page.getByRole('img', { name: /^Who held power.*Theo and Ada/ })).toBeVisible();
  await expect(
    page.getByRole('img', { name: /^The day it became safe.*ended day 2\. Before that, 1 person/ }),
  ).toBeVisible();
  await expect(topDialog(page)).toContainText('gives Ada 1 ammo from the store');
});
