import { existsSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { renderUnicodeCompact } from 'uqr';
import { RELAY_INFO, type RelayInfo } from '../engine/relay';
import { addressesOf, isLoopback, urlOf } from './addresses';
import { fail } from './fail';
import { filesIn } from './files';
import { startRelay } from './relay';

export const DEFAULT_PORT = '4173';

export interface ServeOptions {
  port?: string;
  host?: string;
  cert?: string;
  key?: string;
  'plain-port'?: string;
}

const PLAIN_HTTP = `Over plain HTTP both games play and are saved, but a tablet cannot install the app,
open it offline or keep its screen awake. For those, put it on an HTTPS host.`;

function portNumber(port: string): number {
  if (!/^\d+$/.test(port) || Number(port) > 65535) fail(`the port must be a number from 0 to 65535, not "${port}".`);
  return Number(port);
}

const portOf = (server: Server): number => (server.address() as AddressInfo).port;

function secureServer({ cert, key }: ServeOptions, answer: RequestListener): Server {
  if (!cert || !key) fail('--cert and --key go together.');
  try {
    return createSecureServer({ cert: readFileSync(cert), key: readFileSync(key) }, answer);
  } catch (error) {
    return fail(`cannot use that certificate and key: ${(error as Error).message}`);
  }
}

function listen(server: Server, port: number, host: string | undefined, setting: string): Promise<void> {
  server.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    // Once it listens, an error is one connection that could not be accepted.
    if (server.listening) return console.error(`go-bag: ${message}`);
    if (code === 'EADDRINUSE') fail(`port ${port} is already in use. Choose another with ${setting}.`);
    fail(`cannot serve on ${host ?? 'localhost'}, port ${port}: ${message}`);
  });
  return new Promise((listening) => server.listen(port, host ?? '127.0.0.1', listening));
}

function announce(host: string | undefined, plain: Server, secure: Server | undefined): void {
  const addresses = host ? addressesOf(host) : [];
  if (host && !addresses.length) console.log('This computer is on no network, so no tablet can reach it.');
  for (const address of addresses.length ? addresses : ['localhost']) {
    const url = urlOf(secure ? 'https' : 'http', address, portOf(secure ?? plain));
    console.log(host ? `Go-Bag is at ${url}\n\n${renderUnicodeCompact(url)}\n` : `Go-Bag is at ${url}`);
    if (secure) console.log(`Phones join at ${urlOf('http', address, portOf(plain))}`);
  }
  if (host && !secure) console.log(PLAIN_HTTP);
}

/** Serves the built app and the relay. With a certificate there are two ports, which share their rooms. */
export async function serve(folder: string, release: string, options: ServeOptions): Promise<void> {
  const { host, cert, key, 'plain-port': plainPort } = options;
  const port = portNumber(options.port ?? (process.env.PORT || DEFAULT_PORT));
  if (!existsSync(`${folder}/index.html`)) fail('the app is not built yet. Run "npm run build" first.');

  function infoFor({ socket: { localAddress = '' } }: IncomingMessage): RelayInfo {
    // Of several networks, the phones are likeliest to be on the one that the tablet came by.
    const outward = addressesOf(host ?? 'localhost').filter((address) => !isLoopback(address));
    const address = outward.find((one) => localAddress.replace('::ffff:', '') === one) ?? outward[0];
    return { release, address, plainPort: portOf(plain), secure: secure !== undefined };
  }
  const files = filesIn(folder);
  const answer: RequestListener = (request, response) => {
    if (request.url !== `/${RELAY_INFO}`) return files(request, response);
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    response.end(JSON.stringify(infoFor(request)));
  };
  const plain = createServer(answer);
  const secure = cert === undefined && key === undefined ? undefined : secureServer(options, answer);
  if (!secure && plainPort !== undefined) fail('--plain-port needs --cert and --key.');
  startRelay(secure ? [plain, secure] : [plain]);

  if (secure) await listen(plain, portNumber(plainPort ?? String(port && port + 1)), host, '--plain-port');
  await listen(secure ?? plain, port, host, '--port or PORT');
  announce(host, plain, secure);
}
