import { spawn, spawnSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { serve } from '../../tooling/serve.js';

const NEEDED = 'Install WebKit first: sudo apt-get install webkit2gtk-driver xvfb xauth dbus-x11';

async function freePort() {
  const probe = await serve();
  await probe.stop();
  return new URL(probe.url).port;
}

export const SCREEN = ['-a', '-s', '-screen 0 1400x1100x24'];

export function findMiniBrowser() {
  const found = spawnSync('sh', [
    '-c',
    'command -v WebKitWebDriver && command -v xvfb-run && ls /usr/lib/*/webkit2gtk-*/MiniBrowser',
  ]);
  if (found.status !== 0) throw new Error(NEEDED);
  return String(found.stdout).trim().split('\n').at(-1);
}

/** Starts Debian's WebKit on a virtual screen. */
export async function launchWebKit() {
  const binary = findMiniBrowser();
  const port = await freePort();
  const driver = spawn('xvfb-run', [...SCREEN, 'WebKitWebDriver', `--port=${port}`, '--host=127.0.0.1'], {
    detached: true,
    stdio: 'ignore',
  });

  async function call(method, path, body) {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => call('GET', '/status')).toPass({ timeout: 20_000 });
  const alwaysMatch = { timeouts: { script: 120_000 }, 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
  const session = `/session/${(await call('POST', '/session', { capabilities: { alwaysMatch } })).sessionId}`;
  await call('POST', `${session}/window/rect`, { width: 1180, height: 860 });
  const act = (type, actions) => call('POST', `${session}/actions`, { actions: [{ id: type, type, actions }] });
  return {
    goto: (url) => call('POST', `${session}/url`, { url }),
    reload: () => call('POST', `${session}/refresh`, {}),
    evaluate: (work, ...args) =>
      call('POST', `${session}/execute/sync`, { script: `return (${work})(...arguments)`, args }),
    clickAt: ({ x, y }) =>
      act('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    press: (value) =>
      act('key', [
        { type: 'keyDown', value },
        { type: 'keyUp', value },
      ]),
    screenshot: async () => Buffer.from(await call('GET', `${session}/screenshot`), 'base64'),
    async close() {
      await call('DELETE', session).finally(() => process.kill(-driver.pid));
    },
  };
}
