import { test } from '@playwright/test';

export function report(what, value, most, unit, note = '') {
  test.info().annotations.push({ type: 'figure', description: JSON.stringify({ what, value, most, unit, note }) });
}

export function percentile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];
}

export const median = (samples) => percentile(samples, 0.5);

export const ms = (amount) => `${amount.toFixed(1)} ms`;

export const slowCpu = (devtools, rate) => devtools.send('Emulation.setCPUThrottlingRate', { rate });

/**
 * Runs in the page. `window.lastTap` gives the time from a click to the end of the first frame that shows its result:
 * the frame after the commit if the tap wrote to the log, the one that brings up `window.awaited` if that is set,
 * and otherwise the one after the first change.
 */
export function timeTaps() {
  let writing = 0;
  let onChange = () => undefined;
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (stores, mode, ...rest) {
    const opened = transaction.call(this, stores, mode, ...rest);
    if (mode === 'readwrite' && stores.includes('entries')) {
      writing++;
      opened.addEventListener('complete', () => --writing || onChange());
    }
    return opened;
  };
  const afterPaint = (then) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = then;
      port2.postMessage(0);
    });
  const onClick = ({ timeStamp }) => {
    window.lastTap = new Promise((done) => {
      let drawing = false;
      onChange = () => {
        if (drawing || writing || (window.awaited && !document.querySelector(window.awaited))) return;
        drawing = true;
        afterPaint(() => {
          drawing = false;
          if (writing) return;
          changes.disconnect();
          done(performance.now() - timeStamp);
        });
      };
      const changes = new MutationObserver((records) => {
        if (records.some(({ attributeName }) => attributeName !== 'aria-disabled')) onChange();
      });
      changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
      setTimeout(() => changes.disconnect() ?? done(undefined), window.awaited ? 20_000 : 1500);
    });
  };
  addEventListener('click', onClick, { capture: true });
}

/** Loads the page afresh, and waits without a locator: one would leave Playwright's own listeners on every touch. */
export async function afresh(page, selector) {
  await page.reload();
  await page.evaluate(async (wanted) => {
    while (!document.querySelector(wanted)) await new Promise((next) => setTimeout(next, 50));
  }, selector);
}

const DWELL_MS = 60;

/** A finger rests on the glass for a moment. Without that, the work of touching down would be timed as the tap's. */
export async function touchAt(devtools, point) {
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
  await new Promise((lift) => setTimeout(lift, DWELL_MS));
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Taps by touch, and gives the time to the painted result. */
export async function timedTap(target, awaited = undefined) {
  const page = target.page();
  await page.evaluate((selector) => Object.assign(window, { awaited: selector }) && undefined, awaited);
  await target.tap();
  return page.evaluate(() => window.lastTap);
}
