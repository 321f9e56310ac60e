import { networkInterfaces } from 'node:os';

export const EVERY_ADDRESS = '0.0.0.0';

const isEverywhere = (host: string | undefined): boolean => host === EVERY_ADDRESS || host === '::';

export const isLoopback = (address: string): boolean => /^(localhost$|127\.|::1$)/.test(address);

/** The addresses at which a server that listens on `host` can be opened. */
export function addressesOf(host: string): string[] {
  if (!isEverywhere(host)) return [host];
  return Object.values(networkInterfaces())
    .flatMap((cards) => cards ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

export function urlOf(scheme: string, address: string, port: number): string {
  return `${scheme}://${address.includes(':') ? `[${address}]` : address}:${port}/`;
}
