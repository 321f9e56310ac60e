import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { t } from '../../ui/translate';

export const MINUTE = 60_000;
/** The minutes left at which the table is warned, the last first. */
const WARNINGS = [0, 15, 30];
/** After this long, the slot belongs to an earlier sitting. */
const OVERRUN_MINUTES = 60;

export const minutesUntil = (time: number): number => Math.ceil((time - Date.now()) / MINUTE);

/** Negative once the slot is over. Nothing without a slot, or for one of an earlier sitting. */
export function minutesLeftOf(ends: number | undefined): number | undefined {
  return ends === undefined || minutesUntil(ends) < -OVERRUN_MINUTES ? undefined : minutesUntil(ends);
}

/** Draws its component again each minute. */
export function useMinutesLeft(ends: number | undefined): number | undefined {
  const seen = useSignal(minutesLeftOf(ends));
  useEffect(() => {
    if (ends === undefined) return undefined;
    const look = (): void => {
      seen.value = minutesLeftOf(ends);
    };
    look();
    // Asked again and again, since one long timeout would not count the time that the tablet sleeps.
    const looking = setInterval(look, 5000);
    return () => clearInterval(looking);
  }, [ends, seen]);
  return ends === undefined ? undefined : seen.value;
}

/** The latest warning that has fallen due, as its minutes. */
export const warningAt = (minutesLeft: number): number | undefined => WARNINGS.find((at) => minutesLeft <= at);

/** "1 h 20", "25 min". */
export function shortSpan(minutesLeft: number): string {
  const all = Math.max(0, minutesLeft);
  if (all < 60) return t(/* A span of time. Keep it short. */ '{minutes, number} min', { minutes: all });
  const span = { hours: Math.floor(all / 60), minutes: String(all % 60).padStart(2, '0') };
  return t(/* A span of time, such as “1 h 20”. Keep it short. */ '{hours, number} h {minutes}', span);
}
