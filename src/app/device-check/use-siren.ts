import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { everySecond } from '../../engine/ticks';
import type { GameKit } from '../../parts/kit';
import { play } from '../../platform/sound';
import { note, progress } from './progress';

/** Sounds the siren when it is due, by the wall clock as a game does. Gives the seconds that are left until then. */
export function useSiren(siren: GameKit['siren']): number {
  const at = progress.value.due?.at;
  const left = useSignal(0);
  useLayoutEffect(() => {
    if (at === undefined || !siren) return undefined;
    let hush: (() => void) | undefined;
    const stopCounting = everySecond(at, (now) => {
      left.value = Math.max(0, Math.ceil((at - now) / 1000));
      if (now >= at + siren.seconds * 1000) note({ due: undefined });
      else if (now >= at) hush ??= play(siren.voice);
    });
    return () => {
      stopCounting();
      hush?.();
    };
  }, [at, siren]);
  return left.value;
}
