import { RELAY_INFO, type RelayInfo } from '../../engine/relay';

/** `none` is a host that answers, but is not go-bag. `file` is the single file, opened from a disk. */
export type Finding = RelayInfo | 'none' | 'unreachable' | 'file';

const PATIENCE_MS = 4000;

export async function findRelay(): Promise<Finding> {
  if (!location.protocol.startsWith('http')) return 'file';
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const response = await fetch(RELAY_INFO, { cache: 'no-store', signal: giveUp.signal }).catch(() => undefined);
  // A proxy whose relay is down answers with an error of its own.
  if (!response || response.status >= 500) return 'unreachable';
  const info: Partial<RelayInfo> | undefined = await response.json().catch(() => undefined);
  return typeof info?.plainPort === 'number' ? (info as RelayInfo) : 'none';
}

export const isOwnDevice = (hostname: string): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);

/** Where a phone opens the app. It is this page's address, unless a phone could not reach that or would not trust it. */
export function addressForPhones({ address, plainPort, secure }: RelayInfo, page: URL): string {
  if (!secure && !(address && isOwnDevice(page.hostname))) return new URL('.', page).href;
  const host = address?.includes(':') ? `[${address}]` : address;
  return `http://${host ?? page.hostname}:${plainPort}/`;
}
