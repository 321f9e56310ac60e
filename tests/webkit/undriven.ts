import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { serve } from '../../tooling/serve.js';
import { pressAll } from '../support/monkey';
import { findMiniBrowser, SCREEN } from './webkit';

/** Runs in the page: tells the test's server what is shown, and does what that answers. */
async function takeOrders(press, done) {
  let taken = done;
  for (;;) {
    // A request that is under way when the network process dies is never answered.
    const signal = AbortSignal.timeout(2000);
    const order = await fetch(`orders?${taken}`, {
      method: 'POST',
      body: document.body.textContent,
      signal,
    })
      .then((answer) => answer.json())
      .catch(() => undefined);
    if (order) taken++;
    if (order?.reload) return location.reload();
    if (order?.names) await press(order.names, order.region);
    await new Promise((next) => setTimeout(next, 100));
  }
}

/**
 * Opens the app in WebKit without WebDriver, under which storage is in memory only and the page
 * does not outlive its network process.
 */
export async function openUndriven() {
  const binary = findMiniBrowser();
  const orders = [];
  let taken = 0;
  let shown = '';
  const page = `${readFileSync('dist/index.html')}<script type="module" src="orders.js"></script>`;
  const site = await serve('dist', (request, response) => {
    const send = (type, body) => response.writeHead(200, { 'content-type': type }).end(body);
    if (/^\/(index\.html|$)/.test(request.url)) return send('text/html', page);
    if (request.url === '/orders.js') return send('text/javascript', `(${takeOrders})(${pressAll}, ${orders.length})`);
    if (!request.url.startsWith('/orders?')) return false;
    return text(request).then(
      (body) => {
        // An answer may die with the network process, so an order stands until the page has taken it.
        taken = Number(request.url.split('?')[1]);
        const order = orders[taken];
        shown = order ? '' : body;
        send('application/json', JSON.stringify(order ?? null));
      },
      () => response.destroy(),
    );
  });
  const home = mkdtempSync(join(tmpdir(), 'go-bag-'));
  const env = { ...process.env, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  const browser = spawn('xvfb-run', [...SCREEN, binary, site.url], { detached: true, stdio: 'ignore', env });

  async function give(order) {
    orders.push(order);
    await expect.poll(() => taken, { timeout: 30_000 }).toBe(orders.length);
  }

  return {
    text: () => shown,
    press: (names, region) => give({ names, region }),
    reload: () => give({ reload: true }),
    /** That process holds the storage. iOS ends it when memory is short. */
    killNetworkProcess() {
      const ids = String(spawnSync('pgrep', ['--session', browser.pid, 'WebKitNetwork']).stdout).match(/\d+/g);
      expect(ids).toHaveLength(1);
      process.kill(Number(ids[0]), 'SIGKILL');
    },
    async close() {
      process.kill(-browser.pid);
      await site.stop();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
