import { setImmediate as nextTurn } from 'node:timers/promises';
import { compileFunction } from 'node:vm';
import { IDBKeyRange } from 'fake-indexeddb';
import { GlobalWindow } from 'happy-dom';
import { inject } from 'vitest';

/** A script as a function of the window that it takes its globals from. */
const compile = (script, filename) => compileFunction(`with (window) { ${script}\n}`, ['window'], { filename });

const startApp = compile(inject('app'), 'go-bag.js');

/** Waits until the app and its database have nothing left to do but wait for the clock. */
export async function settle() {
  do await nextTurn();
  while (process.getActiveResourcesInfo().includes('Immediate'));
}

/** Timers that follow vitest's clock. Frames and timeouts of no length take one turn, so that `settle` sees them. */
function timers() {
  const cancels = new Map();
  let lastId = 0;
  const keep = (timer, clear) => {
    cancels.set(++lastId, () => clear(timer));
    return lastId;
  };
  const cancel = (id) => cancels.get(id)?.();
  const soon = (act) => keep(setImmediate(act), clearImmediate);
  return {
    setTimeout: (act, ms, ...rest) =>
      ms ? keep(setTimeout(act, ms, ...rest), clearTimeout) : soon(() => act(...rest)),
    setInterval: (act, ms) => keep(setInterval(act, ms), clearInterval),
    requestAnimationFrame: (act) => soon(() => act(performance.now())),
    clearTimeout: cancel,
    clearInterval: cancel,
    cancelAnimationFrame: cancel,
    cancelAll: () => [...cancels.keys()].forEach(cancel),
  };
}

const stylesByTag = new Map();

/**
 * With no style sheets, an element's tag and a few attributes settle its style. A query by name asks for the style
 * of every part of every candidate, and happy-dom is slow to work it out afresh.
 */
function rememberStyles(window) {
  const compute = window.getComputedStyle.bind(window);
  window.getComputedStyle = (element) => {
    const key = JSON.stringify([element.tagName, element.hidden, element.open, element.getAttribute('style')]);
    if (!stylesByTag.has(key)) {
      const style = compute(element);
      const values = Object.fromEntries(
        Array.from({ length: style.length }, (_, at) => style.item(at)).map((name) => [
          name,
          style.getPropertyValue(name),
        ]),
      );
      stylesByTag.set(key, { ...values, getPropertyValue: (name) => values[name] ?? '' });
    }
    return stylesByTag.get(key);
  };
}

/** There is one tab, so nobody hears it. */
class SilentChannel extends EventTarget {
  postMessage() {}
  close() {}
}

/** Loads the app in a window of its own. It has no styles, no layout and no sound. */
export async function openTab(url, indexedDB, prepare) {
  const window = new GlobalWindow({ url, width: 1180, height: 820, settings: { errorCapture: 'disabled' } });
  const { cancelAll, ...clock } = timers();
  const globals = { ...clock, Date, performance, indexedDB, IDBKeyRange, BroadcastChannel: SilentChannel };
  for (const [name, value] of Object.entries(globals)) Object.defineProperty(window, name, { value, writable: true });
  rememberStyles(window);
  window.tapGuardMs = 0;
  window.document.fonts = { ready: Promise.resolve(), load: async () => [] };
  window.document.body.innerHTML = '<div id="app"></div>';

  const downloads = [];
  const blobs = [];
  window.URL = class extends URL {
    static createObjectURL = (blob) => `blob:${blobs.push(blob) - 1}`;
    static revokeObjectURL() {}
  };
  const { createElement } = window.document;
  window.document.createElement = (tag) => {
    const element = createElement.call(window.document, tag);
    if (tag === 'a')
      element.click = () => downloads.push({ name: element.download, blob: blobs[element.href.slice(5)] });
    return element;
  };

  prepare?.(window);
  startApp(window);
  await settle();
  return {
    window,
    downloads,
    /** Runs a function with the window's globals, as Playwright's `evaluate` does. */
    evaluate: (work) => compile(`return (${work})();`)(window),
    async close() {
      await settle();
      cancelAll();
      await window.happyDOM.close();
      if (window.unworded) throw new Error(`Not passed through translate: ${window.unworded}`);
    },
  };
}
