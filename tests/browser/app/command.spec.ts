import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { socketTo } from '../../support/relay';

const run = (...args) => spawnSync(process.execPath, ['bin/go-bag.js', ...args], { encoding: 'utf8' });

/** Starts the command, and gives what it has printed once that includes `last`. */
async function serving(args, env, last) {
  const server = spawn(process.execPath, ['bin/go-bag.js', ...args], { env: { ...process.env, ...env } });
  let printed = '';
  server.stdout.setEncoding('utf8').on('data', (chunk) => {
    printed += chunk;
  });
  await expect.poll(() => printed).toContain(last);
  return { printed, port: printed.match(/:(\d+)\//)[1], stop: () => server.kill() };
}

test('go-bag serves the app on the port in PORT, and a second one says that the port is taken', async () => {
  const { printed, port, stop } = await serving([], { PORT: '0' }, '\n');
  try {
    expect(printed).toBe(`Go-Bag is at http://localhost:${port}/\n`);
    expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toContain('<title>Go-Bag</title>');
    const second = run('--port', port);
    expect([second.status, second.stderr]).toEqual([1, expect.stringContaining(`port ${port} is already in use`)]);
  } finally {
    stop();
  }
});

test('with --host it prints the address, a QR code, and what plain HTTP cannot do', async () => {
  const { printed, stop } = await serving(['--host', '127.0.0.1', '--port', '0'], {}, 'HTTPS host');
  stop();
  expect(printed).toMatch(/http:\/\/127\.0\.0\.1:\d+\/\n\n[▀▄█ \n]{300,}Over plain HTTP/);
});

test('--help, --version and bad options', () => {
  expect(run('--help').stdout).toContain('Usage: go-bag');
  expect(run('--version').stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  expect(run('--port', 'many')).toMatchObject({ status: 1, stderr: expect.stringContaining('not "many"') });
  expect(run('--loud')).toMatchObject({ status: 1, stderr: expect.stringContaining('--loud') });
});

test('with --cert and --key it serves HTTPS, and plain HTTP for phones on a second port', async ({ playwright }) => {
  const [cert, key] = ['cert.pem', 'key.pem'].map((name) => test.info().outputPath(name));
  const making = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost'.split(' ');
  execFileSync('openssl', [...making, '-out', cert, '-keyout', key], { stdio: 'ignore' });
  expect(run('--cert', cert).stderr).toContain('go together');
  expect(run('--cert', key, '--key', key).stderr).toContain('cannot use that certificate');
  const { printed, port, stop } = await serving(['--port', '0', '--cert', cert, '--key', key], {}, 'Phones join');
  const plainPort = Number(printed.match(/http:\/\/localhost:(\d+)/)[1]);
  const host = socketTo(port, { key: 'k'.repeat(32) }, { secure: true, rejectUnauthorized: false });
  try {
    const room = await new Promise((opened) => host.on('opened', opened));
    const phone = socketTo(plainPort, { room }, { reconnection: false });
    expect(await new Promise((heard) => phone.on('host', (_, present) => heard(present)))).toBe(true);
    const client = await playwright.request.newContext({ ignoreHTTPSErrors: true });
    expect(await (await client.get(`https://127.0.0.1:${port}/relay.json`)).json()).toMatchObject({ plainPort });
  } finally {
    host.disconnect();
    stop();
  }
});
