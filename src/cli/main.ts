/// <reference types="node" />
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { EVERY_ADDRESS } from './addresses';
import { fail } from './fail';
import { DEFAULT_PORT, type ServeOptions, serve } from './serve';

const HELP = `Usage: go-bag [--port <number>] [--host [address]] [--cert <file> --key <file>]
       go-bag lab <game> [options]    has bots play many games; see "go-bag lab --help"

Serves Go-Bag, the table companion for Don't Die and Gimme Shelter, and the relay for phones and room displays.

  --port <number>        the port to serve on (default: PORT, or ${DEFAULT_PORT})
  --host [address]       serve to the local network, and print a QR code for the tablet
  --cert <file>          serve HTTPS with this certificate, in PEM
  --key <file>           the certificate's private key, in PEM
  --plain-port <number>  with --cert, the port for phones on plain HTTP (default: the next one)
  --version              print the version
  --help                 print this help`;

function readOptions(given: string[]): ServeOptions & { help?: boolean; version?: boolean } {
  // parseArgs has no option whose value may be left out.
  const args = given.map((arg, at) =>
    arg === '--host' && (given[at + 1] ?? '-').startsWith('-') ? `--host=${EVERY_ADDRESS}` : arg,
  );
  const options = {
    port: { type: 'string' },
    host: { type: 'string' },
    cert: { type: 'string' },
    key: { type: 'string' },
    'plain-port': { type: 'string' },
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean', short: 'v' },
  } as const;
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    return fail(`${(error as Error).message}\n\n${HELP}`);
  }
}

// This file is built into a folder of its own, beside `dist` and package.json.
const inPackage = (name: string): string => fileURLToPath(new URL(`../${name}`, import.meta.url));
const version: string = JSON.parse(readFileSync(inPackage('package.json'), 'utf8')).version;

const args = process.argv.slice(2);
if (args[0] === 'lab') {
  const { lab } = await import('./lab');
  await lab(args.slice(1), new URL('lab-worker.js', import.meta.url));
} else {
  const options = readOptions(args);
  if (options.help) console.log(HELP);
  else if (options.version) console.log(version);
  else await serve(inPackage('dist'), import.meta.env.RELEASE, options);
}
