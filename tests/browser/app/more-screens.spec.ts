import {
  button,
  expect,
  expectAccessible,
  expectFits,
  LANDSCAPE,
  openSample,
  skipTapGuard,
  tap,
  test,
  topDialog,
  watchForFaults,
} from '../../support/browser';
import { runGoBag } from '../../support/go-bag';

const { SHOTS } = process.env;
const TV = { width: 1920, height: 1080 };
const HANDSET = { width: 360, height: 640 };

async function look(page, name) {
  await expectFits(page, { scrolls: page.viewportSize().width < 600 });
  await expectAccessible(page);
  if (SHOTS) await page.screenshot({ path: `${SHOTS}/${name}.png` });
}

async function moreScreens(page) {
  await tap(page, /^Menu/);
  await tap(page, 'More screens');
}

const addressOf = (page, name) => page.getByRole('link', { name, exact: true }).getAttribute('href');

test.use({ reuseContext: false });

test('with no relay, a second window follows the game, and Stop covers it', async ({ page, context }) => {
  await openSample(page, "Don't Die");
  await moreScreens(page);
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

test('a phone with a wrong clock is let in, stops the game, and comes back by itself', async ({ browser }) => {
  let relay = await runGoBag();
  const devices = [];
  async function device(viewport) {
    const context = await browser.newContext({ viewport, baseURL: relay.url });
    await skipTapGuard(context);
    devices.push({ context, faults: watchForFaults(context, relay.url) });
    return context.newPage();
  }
  try {
    const [tablet, phone, tv] = [await device(LANDSCAPE), await device(HANDSET), await device(TV)];
    await openSample(tablet, 'Gimme Shelter');
    await moreScreens(tablet);
    await phone.clock.setFixedTime('2001-01-01');
    await phone.goto(await addressOf(tablet, 'Join'));
    await tv.goto(await addressOf(tablet, 'Room display'));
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

    await relay.stop();
    await expect(phone.getByRole('alert')).toContainText('behind');
    relay = await runGoBag(relay.port);
    await expect(phone.getByRole('alert')).toHaveCount(0);
    await Promise.all([tablet.reload(), phone.reload()]);
    await expect(phone.getByRole('timer')).toBeVisible();
    await expect(tv.getByRole('alert')).toHaveCount(0);
    await moreScreens(tablet);
    await tap(tablet, /^Free the seat/);
    await expect(phone.getByRole('alert')).toContainText('no longer has a place');
    expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
  } finally {
    await Promise.all([relay.stop(), ...devices.map(({ context }) => context.close())]);
  }
});
