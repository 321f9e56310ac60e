import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { HeadlessKit } from '../../engine/kit';
import { RELAY_PATH } from '../../engine/relay';
import { hostByRelay, hostWindows, type RelayStatus } from '../../host/guest-lines';
import { Guests } from '../../host/guests';
import type { Invitations } from '../../host/invitations';
import type { OpenGame } from '../../host/open-game';
import { pressStop } from '../play/press-stop';
import { type Finding, findRelay } from './find-relay';

const LOOK_AGAIN_MS = 3000;

export interface Hosting {
  guests: Guests;
  displayToken: ReadonlySignal<string>;
  /** Missing until the first look for a relay has ended. */
  finding: ReadonlySignal<Finding | undefined>;
  relay: ReadonlySignal<RelayStatus>;
  /** Looks for the relay afresh, and connects if it is there. */
  check(): Promise<void>;
  freeDisplays(): Promise<void>;
  close(): void;
}

export function startHosting(
  game: OpenGame,
  kit: HeadlessKit,
  invitations: Invitations,
  stopped: Signal<boolean>,
): Hosting {
  const onStop = (): void => pressStop(stopped);
  const guests = new Guests(game, kit, invitations, { release: import.meta.env.RELEASE, stopped, onStop });
  const displayToken = signal(guests.displayToken);
  const finding = signal<Finding | undefined>(undefined);
  const relay = signal<RelayStatus>({ is: 'connecting' });
  let closeWindows = hostWindows(guests);
  let line: { socket: { active: boolean }; close(): void } | undefined;
  let retry: number | undefined;
  let closed = false;

  async function check(): Promise<void> {
    const found = await findRelay();
    const library = typeof found === 'object' ? await import('../../platform/relay-socket') : undefined;
    clearTimeout(retry);
    if (closed) return;
    // An installed app opens while its relay is down, and its phones must not wait for a tap here.
    if (found === 'unreachable' && !line && guests.attendance.peek().seats.some(({ phone }) => phone)) {
      retry = window.setTimeout(check, LOOK_AGAIN_MS);
    }
    finding.value = found;
    if (!library || line?.socket.active) return;
    line?.close();
    const opened = library.openSocket(RELAY_PATH, () => ({ key: guests.key }));
    line = opened;
    hostByRelay(guests, opened.socket).subscribe((status) => {
      relay.value = status;
      if (status.is === 'open' && typeof finding.peek() !== 'object') void check();
    });
  }
  void check();

  return {
    ...{ guests, displayToken, finding, relay, check },
    async freeDisplays() {
      await guests.freeDisplays();
      if (closed) return;
      closeWindows();
      closeWindows = hostWindows(guests);
      displayToken.value = guests.displayToken;
    },
    close() {
      closed = true;
      clearTimeout(retry);
      guests.close();
      closeWindows();
      line?.close();
    },
  };
}
