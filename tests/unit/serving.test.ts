import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { buildCommand } from '../../tooling/build-command';

const PAGE = '<title>A page of our own</title>';
const LARGE = Buffer.alloc(16_000_000);
let folder: string;
let server: ChildProcess;
let port: number;

/** A copy of the command, beside a `dist` that the test may change. */
beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'go-bag-'));
  for (const name of ['bin', 'package.json']) cpSync(name, join(folder, name), { recursive: true });
  await buildCommand(join(folder, 'dist-cli'));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  mkdirSync(join(folder, 'dist/assets'), { recursive: true });
  writeFileSync(join(folder, 'dist/index.html'), PAGE);
  server = spawn(process.execPath, [join(folder, 'bin/go-bag.js'), '--port', '0']);
  port = Number(String(await once(server.stdout, 'data')).match(/:(\d+)\//)[1]);
});

afterEach(() => {
  server.kill();
  rmSync(folder, { recursive: true });
});

async function ask(path, headers = {}, method = 'GET') {
  const [response] = await once(request({ host: '127.0.0.1', port, path, headers, method }).end(), 'response');
  return response;
}

async function answerTo(...question) {
  const response = await ask(...question);
  return [response.statusCode, Buffer.concat(await response.toArray()).toString()];
}

test('an odd request gets a plain answer, and the next one is served', async () => {
  const ranges = {
    'bytes=10-5': 416,
    'bytes=999-': 416,
    'bytes=99999999999999999999-': 416,
    'bytes=0-0': 206,
    'bytes=-5': 206,
    'bytes=0-99999999999999999999': 206,
    'bytes=0-1,5-6': 200,
    nonsense: 200,
  };
  for (const [range, status] of Object.entries(ranges)) {
    expect((await answerTo('/', { range }))[0], range).toBe(status);
  }
  for (const range of ['bytes=--1', 'bytes=a-b', 'bytes=', 'bytes=-0']) {
    expect([200, 416], range).toContain((await answerTo('/', { range }))[0]);
  }
  const paths = {
    '/%': [400, 'Bad Request'],
    '/%E0%A4%A': [400, 'Bad Request'],
    '/index.html%00': [400, 'Bad Request'],
    '/../package.json': [403, 'Forbidden'],
    '/assets': [404, 'Not Found'],
    '/index.html/more': [404, 'Not Found'],
    [`/${'long'.repeat(500)}`]: [404, 'Not Found'],
    'http://[/': [400, 'Bad Request'],
  };
  for (const [path, answer] of Object.entries(paths)) expect(await answerTo(path), path).toEqual(answer);
  expect((await answerTo('/', {}, 'POST'))[0]).toBe(405);
  await connect(port, '127.0.0.1').end('not HTTP\r\n\r\n').toArray();
  expect(await answerTo('/')).toEqual([200, PAGE]);
});

test('it outlasts an abandoned download, and a new build in the middle of one', async () => {
  writeFileSync(join(folder, 'dist/assets/large.js'), LARGE);
  (await ask('/assets/large.js')).destroy();
  const slow = await ask('/assets/large.js');
  await once(slow, 'readable');
  rmSync(join(folder, 'dist'), { recursive: true });
  expect(Buffer.concat(await slow.toArray())).toHaveLength(LARGE.length);
  expect((await answerTo('/'))[0]).toBe(404);
  mkdirSync(join(folder, 'dist'));
  writeFileSync(join(folder, 'dist/index.html'), 'Built again');
  expect(await answerTo('/')).toEqual([200, 'Built again']);
});
