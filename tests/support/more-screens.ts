import { test as base, expect, LANDSCAPE, skipTapGuard, tap, topDialog, watchForFaults } from './browser';
import { runGoBag } from './go-bag';

const HANDSET = { width: 360, height: 640 };
export const TV = { width: 1920, height: 1080 };

export async function openMoreScreens(tablet) {
  await tap(tablet, /^Menu/);
  await tap(tablet, 'More screens');
}

/**
 * `room` is the built command with a tablet at its address. Every device has a browser context of its own, and guests
 * follow the links in the tablet's More screens, which must be open.
 */
export const test = base.extend({
  room: async ({ browser }, use) => {
    let relay = await runGoBag();
    const devices = [];

    async function device(viewport) {
      const context = await browser.newContext({ viewport, baseURL: relay.url });
      await skipTapGuard(context);
      devices.push({ context, faults: watchForFaults(context, relay.url) });
      return context.newPage();
    }
    const tablet = await device(LANDSCAPE);

    async function follow(name, page) {
      await page.goto(await tablet.getByRole('link', { name, exact: true }).getAttribute('href'));
      return page;
    }

    /** A phone that has yet to choose a seat. `prepare` is given its blank page. */
    async function newPhone(prepare) {
      const phone = await device(HANDSET);
      await prepare?.(phone);
      return follow('Join', phone);
    }

    await use({
      tablet,
      newPhone,
      async phoneOf(name) {
        const phone = await newPhone();
        await tap(phone, name);
        await tap(topDialog(tablet), /^Let in/);
        return phone;
      },
      newDisplay: async () => follow('Room display', await device(TV)),
      stopRelay: () => relay.stop(),
      async startRelay() {
        relay = await runGoBag(relay.port);
      },
    });
    await Promise.all([relay.stop(), ...devices.map(({ context }) => context.close())]);
    expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
  },
});
