import { signal } from '@preact/signals';

/** False while the screen may go to sleep, so that a timer can warn of it. */
export const screenHeldAwake = signal(false);

/** Holds the screen awake until the returned function is called. */
export function holdScreenAwake(): () => void {
  let lock: WakeLockSentinel | undefined;
  let asking = false;
  let wanted = true;

  async function take(): Promise<void> {
    if (asking || document.hidden || (lock && !lock.released)) return;
    asking = true;
    lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
    asking = false;
    if (!wanted) return lock?.release();
    screenHeldAwake.value = lock !== undefined;
    lock?.addEventListener('release', () => {
      screenHeldAwake.value = false;
    });
  }

  // The lock is lost whenever the page is hidden, and Safari grants it only after a tap.
  const listening = new AbortController();
  for (const moment of ['visibilitychange', 'click']) {
    document.addEventListener(moment, () => void take(), { signal: listening.signal });
  }
  void take();
  return () => {
    wanted = false;
    listening.abort();
    void lock?.release();
  };
}
