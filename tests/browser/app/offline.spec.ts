import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchOptions } from '../../../tooling/chromium.js';
import { button, expect, openSample, tap } from '../../support/browser';
import { DONT_DIE, SHELTER, SHORT_GAMES } from '../../support/games';
import { install, test } from '../../support/installed';

/** A move in each game, and a reload that finds it. */
async function playBoth(page, home = './') {
  for (const { title } of [DONT_DIE, SHELTER]) {
    await page.goto(home);
    await tap(page.getByRole('region', { name: title }), 'Open sample');
    await tap(page, title === SHELTER.title ? '+1 min' : 'End scene');
    const moved = title === SHELTER.title ? page.getByRole('timer').getByText('5:12') : button(page, /^Undo.*scene/);
    await expect(moved).toBeVisible();
    await page.reload();
    await expect(moved).toBeVisible();
  }
}

test('installed once, it starts and plays each game to an ending with the server gone, fonts and all', async ({
  device,
}) => {
  const site = await device.serve();
  // Only the whole browser can judge whether an app may be installed.
  const first = await device.launch(site.url, launchOptions);
  await install(first);
  const { installabilityErrors } = await (await first.context().newCDPSession(first)).send(
    'Page.getInstallabilityErrors',
  );
  expect(installabilityErrors).toEqual([]);
  await first.context().close();
  await site.stop();

  const page = await device.launch(site.url, launchOptions);
  await install(page);
  for (const { title, opening, closing } of SHORT_GAMES) {
    await openSample(page, title);
    for (const name of [...opening, ...closing]) await button(page, new RegExp(name)).last().tap();
    await expect(button(page, 'Chronicle')).toBeVisible();
  }
  // The fonts of other alphabets load only for a name that needs them.
  const fonts = await page.evaluate(() => [...document.fonts].map((font) => font.status));
  expect(fonts.filter((status) => status !== 'unloaded')).toEqual(Array(4).fill('loaded'));

  const built = readdirSync('dist', { recursive: true }).filter(
    (file) => /\.\w+$/.test(file) && !/^(sw\.js|screenshots|pack\.schema)/.test(file),
  );
  const missing = await page.evaluate(async (files) => {
    const answers = await Promise.all(files.map((file) => fetch(file).catch(() => undefined)));
    return files.filter((_, at) => !answers[at]?.ok);
  }, built);
  expect(missing).toEqual([]);
});

test('home says "Ready offline" only while every file is cached, and mends the cache when it can', async ({
  device,
}) => {
  let failing = true;
  const site = await device.serve(
    'dist',
    (request, response) => failing && request.url.includes('icon-maskable') && response.writeHead(503).end(),
  );
  const page = await device.launch(site.url);
  async function mendsOnceOnline() {
    await expect(page.getByText('No offline copy: reload online')).toBeVisible();
    failing = false;
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(page.getByText('Ready offline')).toBeVisible();
  }
  await page.goto('./');
  await mendsOnceOnline();

  failing = true;
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await tap(page, 'Library');
  await tap(page, 'Home');
  await mendsOnceOnline();
  await site.stop();
  await page.reload();
  await tap(page.getByRole('region', { name: SHELTER.title }), 'Open sample');
  await expect(page.getByRole('timer')).toBeVisible();
});

test('it runs from a sub-folder of a host, offline too', async ({ device }) => {
  cpSync('dist', join(device.folder, 'site/games/go-bag'), { recursive: true });
  const site = await device.serve(join(device.folder, 'site'));
  const page = await device.launch(`${site.url}games/go-bag/`);
  await install(page);
  await site.stop();
  await playBoth(page);
});

test('on plain HTTP it warns that it will not work offline, and plays all the same', async ({ device }) => {
  const site = await device.serve();
  const args = ['--host-resolver-rules=MAP laptop.test 127.0.0.1', '--no-proxy-server'];
  const page = await device.launch(site.url.replace('127.0.0.1', 'laptop.test'), { args });
  await page.goto('./');
  await expect(page.getByText('Will not work offline')).toBeVisible();
  expect(await page.evaluate(() => [isSecureContext, 'locks' in navigator])).toEqual([false, false]);
  await playBoth(page);
});

test('the single file plays from a disk, under a policy of hashes', async ({ device }) => {
  const folder = join(device.folder, 'stick');
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--mode', 'single', '--outDir', folder], {
    stdio: 'pipe',
  });
  expect(readdirSync(folder)).toEqual(['index.html']);
  const policy = readFileSync(join(folder, 'index.html'), 'utf8').match(/Content-Security-Policy" content="([^"]*)/)[1];
  expect(policy).toMatch(/^default-src 'none'; script-src( 'sha256-[^']+'){2}; style-src 'sha256-[^']+';/);
  const url = pathToFileURL(join(folder, 'index.html')).href;
  await playBoth(await device.launch(url), url);
});

test('the policy stops an inline script', async ({ device }) => {
  const site = await device.serve();
  const page = await device.launch(site.url);
  page.context().removeAllListeners('console');
  await openSample(page, SHELTER.title);
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    return window.ran;
  });
  expect(ran).toBeUndefined();
  expect(await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content')).not.toMatch(
    /unsafe|http|\*/,
  );
});
