import { Playthrough } from '../../../src/engine/playthrough';
import { button, expect, expectAccessible, expectFits, tap, topDialog } from '../../support/browser';
import { rules, setup } from '../../support/dont-die-bot';
import { heading, open, realDice, taps } from '../../support/dont-die-browser';
import { openMoreScreens, test } from '../../support/more-screens';

test.use({ reuseContext: false });

async function look(page) {
  await expectFits(page, { scrolls: page.viewportSize().width < 600 });
  await expectAccessible(page);
}

/** Bo has no character and an unread slip, and the map has one stroke. */
function waitingForBo() {
  const start = setup({ players: 3, options: ['secret-factions'] });
  start.seats[1].concept = undefined;
  const path = [
    [100, 100],
    [900, 700],
  ];
  const looks = ['p1', 'p3'].map((player) => ({ type: 'see-slip', player }));
  return new Playthrough(rules, 'phones', Date.now()).play(start, ...looks, {
    type: 'draw',
    id: 's',
    ink: 'red',
    width: 9,
    path,
  });
}

test('a phone writes a character, lends and offers a Hero die, and the display follows', async ({ room }) => {
  const { tablet } = room;
  await open(tablet, waitingForBo());
  await openMoreScreens(tablet);
  const [phone, tv] = [await room.phoneOf('Bo'), await room.newDisplay()];
  await tap(topDialog(tablet), 'Close');
  await expect(tv.getByRole('img', { name: 'The map' }).locator('path')).toHaveCount(1);

  const name = phone.getByRole('textbox', { name: 'Character’s name' });
  await name.fill('Vera');
  await taps(phone, 'Fill the blanks', 'Enter the story');
  await expect(phone.getByRole('main').getByRole('alert')).toContainText('Vera');
  await name.fill('Otis');
  await tap(phone, 'Enter the story');
  await expect(tv.getByRole('list', { name: 'Players' })).toContainText('Otis');

  await tap(phone, 'Your secret slip');
  await button(phone, 'Hold to reveal').hover();
  await phone.mouse.down();
  await expect(topDialog(phone)).toContainText('tagonist');
  await phone.mouse.up();
  await tap(phone, 'Close');
  await expect(phone.locator('body')).not.toContainText('tagonist');

  await taps(tablet, 'Challenge', 'Vera', 'Black water', 'Live wires');
  await taps(phone, 'Lend an Asset', /^d10/);
  await tap(tablet, /Offered by \W?Otis/);
  await look(phone);
  await realDice(tablet, 1, 2);
  await expect(heading(tv, 'Death')).toBeVisible();
  await taps(phone, 'Offer a Hero die', 'Roll it', '2');
  for (const page of [tablet, tv]) await expect(page.getByRole('heading', { name: 'Blitz' })).toBeVisible();
  await look(tv);
});
