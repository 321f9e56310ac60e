import {
  button,
  expect,
  expectAccessible,
  expectFits,
  LANDSCAPE,
  openPlaythrough,
  skipTapGuard,
  tap,
  test,
  topDialog,
  watchForFaults,
} from '../../support/browser';
import { bunker } from '../../support/gimme-shelter';
import { runGoBag } from '../../support/go-bag';

test.use({ reuseContext: false });

test('two phones pass a secret gift and vote, while a display shows only what the room knows', async ({ browser }) => {
  const relay = await runGoBag();
  const devices = [];
  async function device(viewport) {
    const context = await browser.newContext({ viewport, baseURL: relay.url });
    await skipTapGuard(context);
    devices.push({ context, faults: watchForFaults(context, relay.url) });
    return context.newPage();
  }
  try {
    const tablet = await device(LANDSCAPE);
    const addressOf = (name) => tablet.getByRole('link', { name, exact: true }).getAttribute('href');
    async function phoneOf(name) {
      const phone = await device({ width: 360, height: 640 });
      await phone.goto(await addressOf('Join'));
      await tap(phone, name);
      await tap(topDialog(tablet), `Let in ${name}`);
      await tap(phone, 'My secrets');
      return phone;
    }
    await openPlaythrough(tablet, 'gimme-shelter', bunker().play({ type: 'pause' }));
    await tap(tablet, 'Vote');
    await expect(button(tablet, 'Record the vote')).toBeVisible();
    await expect(button(tablet, 'Ask the phones')).toHaveCount(0);
    await tap(topDialog(tablet), 'Close');
    await tap(tablet, /^Menu/);
    await tap(tablet, 'More screens');
    const [theo, ada, tv] = [await phoneOf('Theo'), await phoneOf('Ada'), await device({ width: 1920, height: 1080 })];
    await tv.goto(await addressOf('Room display'));
    await tap(topDialog(tablet), 'Close');
    await expect(tv.getByRole('timer')).toHaveText('7:00');
    const shown = () => Promise.all([tablet, tv, ada].map((page) => page.locator('#app').textContent()));
    const before = await shown();

    for (const name of ['Show without holding', 'Give 1 ammo', 'Ada']) await tap(theo, name);
    await expect(theo.getByText(/gives .?Ada.+from the store/)).toBeVisible();
    await expectFits(theo, { scrolls: true });
    await expectAccessible(theo);
    expect(await shown()).toEqual(before);
    await tap(ada, 'Show without holding');
    await expect(ada.getByText(/Theo.? slipped you/)).toBeVisible();

    for (const name of ['Vote', 'Ask the phones']) await tap(tablet, name);
    await tap(ada, 'For');
    await tap(theo, 'Against');
    await expect(tv.getByText(/voted by phone/)).toContainText('2 of');
    await expect(button(topDialog(tablet), '4')).toHaveCount(0);
    for (const page of [tablet, tv]) await expectFits(page);
    for (const name of ['2', 'Count the vote']) await tap(topDialog(tablet), name);
    await expect(tv.getByRole('main')).toContainText(/The vote.? controls the store/);
    expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
  } finally {
    await Promise.all([relay.stop(), ...devices.map(({ context }) => context.close())]);
  }
});
