import { signal } from '@preact/signals';

const GUARD_MS = 300;

/** True just after a commit or a change of screen, when a tap is more likely a bounce than a choice. */
export const tapsGuarded = signal(false);

let guards = 0;

/** Guards taps from now until a moment after `work` is done. */
export function guardTaps(work: Promise<unknown> = Promise.resolve()): void {
  guards++;
  tapsGuarded.value = true;
  const lift = (): void =>
    void setTimeout(() => {
      tapsGuarded.value = --guards > 0;
    }, GUARD_MS);
  work.then(lift, lift);
}
