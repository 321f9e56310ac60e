import { signal } from '@preact/signals';
import { play, soundArmed, soundMuted } from '../../../../platform/sound';
import { guardTaps } from '../../../../ui/tap-guard';
import { SIREN_SECONDS, siren } from './siren';

/** True from the end of a day until its siren has died away, or, if nobody could hear it, until someone answers. */
export const sirenShowing = signal(false);

let cutShort: (() => void) | undefined;
let timeout: number | undefined;

export function hushSiren(): void {
  clearTimeout(timeout);
  cutShort?.();
  cutShort = undefined;
  if (sirenShowing.peek()) guardTaps();
  sirenShowing.value = false;
}

export function soundSiren({ silently }: { silently: boolean }): void {
  hushSiren();
  sirenShowing.value = true;
  if (silently) return;
  cutShort = play(siren);
  if (soundArmed.peek() && !soundMuted.peek()) timeout = window.setTimeout(hushSiren, SIREN_SECONDS * 1000);
}
