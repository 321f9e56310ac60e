const SECOND = 1000;

/** Calls `act` now, at each whole second before a deadline, and so at the deadline itself. Returns a way to stop. */
export function everySecond(
  deadline: number,
  act: (now: number) => void,
  clock = (): number => Date.now(),
): () => void {
  let timeout: ReturnType<typeof setTimeout> | undefined;
  function tick(): void {
    clearTimeout(timeout);
    const now = clock();
    timeout = setTimeout(tick, Math.max(0, deadline - now) % SECOND || SECOND);
    act(now);
  }
  tick();
  // A hidden page's timers are held back, so it looks again as soon as it is shown.
  globalThis.document?.addEventListener('visibilitychange', tick);
  return () => {
    clearTimeout(timeout);
    globalThis.document?.removeEventListener('visibilitychange', tick);
  };
}
