import { expect, test } from '@playwright/test';
import { serve } from '../../tooling/serve.js';
import { pressAll, releaseMonkey } from '../support/monkey';
import { launchWebKit } from './webkit';

/** WebDriver's codes for these keys. */
const [TAB, ESCAPE] = ['\uE004', '\uE00C'];

/** Runs in the page: the middle of the last button that has this name, once the screen takes taps. */
async function placeOf(name) {
  await window.monkey.settle();
  const button = [...document.querySelectorAll('button')].findLast((one) => window.monkey.nameOf(one) === name);
  const { x, y, width, height } = button.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

const openTitles = () => [...document.querySelectorAll('dialog[open] > .dialog-head h2')].map((one) => one.textContent);

test('in WebKit, dialogs stack, keep the pointer and the keyboard from the page, and close one at a time', async () => {
  const site = await serve();
  const browser = await launchWebKit();
  const click = async (name) => browser.clickAt(await browser.evaluate(placeOf, name));
  const expectOpen = (...titles) => expect.poll(() => browser.evaluate(openTitles)).toEqual(titles);
  try {
    await browser.goto(site.url);
    await browser.evaluate(pressAll, ['^Open sample', '^Menu'], 'Gimme Shelter');
    await browser.evaluate(releaseMonkey);
    await click('Rules for this screen');
    for (let presses = 0; presses < 25; presses++) {
      await browser.press(TAB);
      expect(await browser.evaluate(() => document.activeElement.matches('body, dialog, dialog *'))).toBe(true);
    }
    await expectOpen('Menu');

    await click('Jot a note');
    await expectOpen('Menu', 'Jot a note');
    await browser.press(ESCAPE);
    await expectOpen('Menu');
    await click('Close');
    await expectOpen();
    await click('Rules for this screen');
    await expectOpen('Rules of Gimme Shelter');
  } finally {
    await browser.close();
    await site.stop();
  }
});
