import { button, expect, expectAccessible, expectFits, openSample, tap, topDialog } from '../../support/browser';
import { openMoreScreens, TV, test } from '../../support/more-screens';

const { SHOTS } = process.env;

async function look(page, name) {
  await expectFits(page, { scrolls: page.viewportSize().width < 600 });
  await expectAccessible(page);
  if (SHOTS) await page.screenshot({ path: `${SHOTS}/${name}.png` });
}

test.use({ reuseContext: false });

test('with no relay, a second window follows the game, and Stop covers it', async ({ page, context }) => {
  await openSample(page, "Don't Die");
  await openMoreScreens(page);
  await expect(topDialog(page)).toContainText('Phones need a relay');
  const [display] = await Promise.all([
    context.waitForEvent('page'),
    page.getByText('Room display', { exact: true }).tap(),
  ]);
  const clock = display.getByRole('img', { name: /^Clock/ });
  await display.setViewportSize(TV);
  await expect(clock).toBeVisible();
  await look(display, 'second window');
  await page.reload();
  await tap(page, 'Stop');
  await expect(display.getByText('Take a breath')).toBeVisible();
  await expect(clock).toHaveCount(0);
  await tap(page, /^Go on/);
  await expect(clock).toBeVisible();
});

test('a phone with a wrong clock is let in, stops the game, and comes back by itself', async ({ room }) => {
  const { tablet } = room;
  await openSample(tablet, 'Gimme Shelter');
  await openMoreScreens(tablet);
  const phone = await room.newPhone((page) => page.clock.setFixedTime('2001-01-01'));
  const tv = await room.newDisplay();
  await expect(phone.getByText('Who are you?')).toBeVisible();
  await look(phone, 'joining');
  await phone.getByRole('button').first().tap();
  await expect(button(tablet, /^Let in/)).toBeVisible();
  await look(tablet, 'a knock');
  await tap(topDialog(tablet), 'Close');
  await tap(tablet.getByRole('main'), /^Let in/);
  await expect(phone.getByRole('timer')).toHaveText(await tv.getByRole('timer').innerText());
  await look(phone, 'phone');

  const paused = await phone.getByRole('timer').innerText();
  await tap(tablet, 'Resume');
  await expect(phone.getByRole('timer')).not.toHaveText(paused);
  await tap(phone, 'Stop');
  for (const screen of [tablet, phone, tv]) await expect(screen.getByText('Take a breath')).toBeVisible();
  await tap(tablet, /^Rewind/);
  await expect(topDialog(tablet)).toContainText('private moves');
  await tap(tablet, 'Keep it');
  await tap(tablet, /^Go on/);

  await room.stopRelay();
  await expect(phone.getByRole('alert')).toContainText('behind');
  await room.startRelay();
  await expect(phone.getByRole('alert')).toHaveCount(0);
  await Promise.all([tablet.reload(), phone.reload()]);
  await expect(phone.getByRole('timer')).toBeVisible();
  await expect(tv.getByRole('alert')).toHaveCount(0);
  await openMoreScreens(tablet);
  await tap(tablet, /^Free the seat/);
  await expect(phone.getByRole('alert')).toContainText('no longer has a place');
});
