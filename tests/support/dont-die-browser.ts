import { button, expect, openPlaythrough, tap, topDialog } from './browser';

export const TITLE = "Don't Die";

export const open = (page, game) => openPlaythrough(page, 'dont-die', game);
export const heading = (page, name) => page.getByRole('heading', { name, exact: true });
export const clockAt = (page, minutes) => page.getByRole('img', { name: new RegExp(`^Clock: ${minutes} minute`) });

export async function taps(within, ...names) {
  for (const name of names) await tap(within, name);
}

/** Tabs to each button and presses Enter. The focus must be somewhere beforehand, and must show on the button. */
export async function presses(page, ...names) {
  for (const name of names) {
    const target = button(page, name).last();
    await expect(target).toBeEnabled();
    await expect(page.locator(':focus'), `the focus before ${name}`).toHaveCount(1);
    const keyTowards = (element) => {
      if (element.matches(':focus-visible')) return 'Enter';
      return element.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
        ? 'Shift+Tab'
        : 'Tab';
    };
    const handle = await target.elementHandle();
    for (let key = '', count = 0; key !== 'Enter'; count++) {
      if (count > 80) throw new Error(`The keyboard cannot reach ${name}`);
      key = await handle.evaluate(keyTowards);
      await page.keyboard.press(key);
    }
  }
}

export async function realDice(page, ...faces) {
  await tap(page, 'Real dice');
  await taps(topDialog(page), ...faces.map(String));
}

export async function close(page) {
  await tap(topDialog(page), 'Close');
}

/** Drafts are written behind the screen's back. A read queues after those writes, so it waits for them. */
export async function reload(page) {
  await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    for (const { name } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      const stores = [...database.objectStoreNames];
      await done(database.transaction(stores).objectStore(stores[0]).count());
      database.close();
    }
  });
  await page.reload();
  await expect(button(page, /^History/)).toBeVisible();
}
