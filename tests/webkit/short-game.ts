import { expect } from '@playwright/test';
import { pressAll, releaseMonkey } from '../support/monkey';

/** Runs in the page: catches the file that Export hands to the browser. */
function catchDownload() {
  navigator.canShare = () => false;
  HTMLAnchorElement.prototype.click = () => undefined;
  window.downloaded = new Promise((done) => {
    URL.createObjectURL = (blob) => done(blob.text()) ?? '';
  });
}

function pickFile(text) {
  const picked = new DataTransfer();
  picked.items.add(new File([text], 'game.json'));
  Object.assign(document.querySelector('input[type=file]'), { files: picked.files }).dispatchEvent(new Event('change'));
}

/** `launch` gives a browser with empty storage, that has `goto`, `reload`, `evaluate` and `close`. */
export async function playShortGame(launch, url, { title, opening, closing }) {
  const table = (browser) => browser.evaluate(() => document.querySelector('.stage')?.textContent);
  const settled = async (browser) => {
    await browser.evaluate(releaseMonkey);
    await browser.evaluate(() => window.monkey.settle());
    return table(browser);
  };
  const inFreshBrowser = async (work) => {
    const browser = await launch();
    try {
      await browser.goto(url);
      await expect
        .poll(() => browser.evaluate(() => document.body.textContent), { timeout: 20_000 })
        .toContain('Ready offline');
      return await work(browser);
    } finally {
      await browser.close();
    }
  };

  const { text, ending } = await inFreshBrowser(async (browser) => {
    await browser.evaluate(pressAll, ['^Open sample', ...opening], title);
    const before = await settled(browser);
    await browser.reload();
    await expect.poll(() => table(browser)).toBe(before);
    await browser.evaluate(pressAll, closing);
    const last = await settled(browser);
    await browser.evaluate(catchDownload);
    await browser.evaluate(pressAll, ['^Chronicle', '^Close', '^Menu', '^Export']);
    return { text: await browser.evaluate(() => window.downloaded), ending: last };
  });

  await inFreshBrowser(async (browser) => {
    await browser.evaluate(pickFile, text);
    await expect.poll(() => table(browser)).toBe(ending);
  });
}
