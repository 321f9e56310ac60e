import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Frame } from '../../engine/connection';
import type { HeadlessKit } from '../../engine/kit';
import { phonesUntil, readInvitations } from '../../host/invitations';
import type { OpenGame } from '../../host/open-game';
import type { Hosting } from './hosting';

/** The switch for one open game's phones and displays. Nothing behind it is loaded until it is on. */
export interface MoreScreens {
  hosting: ReadonlySignal<Hosting | undefined>;
  /** Whether the stop screen is up, here and on every other screen. */
  stopped: Signal<boolean>;
  /** The players who have a phone. */
  phones: ReadonlySignal<string[]>;
  switchOn(): Promise<void>;
  switchOff(): Promise<void>;
  close(): void;
}

/** The tab that holds the game hosts its screens, and goes on doing so after a reload. */
export function moreScreens(game: OpenGame, kit: HeadlessKit, frame: ReadonlySignal<Frame>): MoreScreens {
  const hosting = signal<Hosting | undefined>(undefined);
  const stopped = signal(false);
  const playable = computed(() => !frame.value.readOnly);
  let closed = false;

  async function start(evenIfOff: boolean): Promise<void> {
    const invitations = await readInvitations(game.id);
    if (hosting.peek()) return;
    game.phonesUntil = phonesUntil(invitations);
    if (!invitations.open && !evenIfOff) return;
    const { startHosting } = await import('./hosting');
    if (!closed && playable.peek() && !hosting.peek()) hosting.value = startHosting(game, kit, invitations, stopped);
  }
  function stop(): void {
    hosting.peek()?.close();
    hosting.value = undefined;
  }
  const stopFollowing = playable.subscribe((held) => (held ? void start(false) : stop()));

  return {
    hosting,
    stopped,
    phones: computed(
      () => hosting.value?.guests.attendance.value.seats.flatMap(({ id, phone }) => (phone ? id : [])) ?? [],
    ),
    switchOn: () => start(true),
    async switchOff() {
      await hosting.peek()?.guests.switchOff();
      stop();
    },
    close() {
      closed = true;
      stopFollowing();
      stop();
    },
  };
}
