import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { timeLeft } from '../rules/clock';
import type { Clock } from '../rules/state';
import type { ShelterTable } from './table';

const SECOND = 1000;
/** A smaller step backwards is only the device keeping its own clock true. */
const PUT_BACK = 2 * SECOND;

const ticks = signal(0);

/** The time left, for a component that is to be drawn again each second. */
export function timeShown(table: ShelterTable, clock: Clock): number {
  const replayedAt = table.replayedAt.value;
  if (replayedAt !== undefined) return timeLeft(clock, replayedAt);
  ticks.value;
  return timeLeft(clock, Date.now());
}

/** Each timeout is aimed at a whole second before the deadline, and so the last one at the deadline itself. */
function countDown(table: ShelterTable, clock: Clock, deadline: number): () => void {
  let timeout: number | undefined;
  let latest = deadline - clock.left;

  function tick(): void {
    clearTimeout(timeout);
    const now = Date.now();
    const putBack = now < latest - PUT_BACK;
    if (!putBack) latest = now;
    if (table.playable.peek() && (putBack || now >= deadline)) {
      const left = timeLeft(clock, latest) - SECOND;
      void table.attempt(putBack ? { type: 'correct-clock', left } : { type: 'expire' }, { repeatable: true });
    }
    if (!putBack) ticks.value++;
    timeout = window.setTimeout(tick, timeLeft(clock, now) % SECOND || SECOND);
  }

  tick();
  document.addEventListener('visibilitychange', tick);
  return () => {
    clearTimeout(timeout);
    document.removeEventListener('visibilitychange', tick);
  };
}

export function useDeadline(table: ShelterTable): void {
  const { clock, atEnd } = table.view.value;
  useEffect(() => {
    if (clock?.deadline !== undefined && !atEnd) return countDown(table, clock, clock.deadline);
    return undefined;
  }, [table, clock, atEnd]);
}
