import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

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
