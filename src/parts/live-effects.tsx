import './live-effects.css';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Table } from '../client/table';
import type { Cue } from '../engine/game';
import { play } from '../platform/sound';
import { translate } from '../ui/translate';
import type { GameKit } from './kit';

const STAGED_SECONDS = 2.6;

/** The cues of what has just happened. There are none on loading, undo, redo and replay. */
const staged = signal<readonly Cue[]>([]);

/** An effect that is being staged now, for a screen that moves something. */
export function stagedEffect(name: string): Cue['effect'] {
  return staged.value.find(({ effect }) => effect?.name === name)?.effect;
}

/** The highest in rank of the cues that have this part, and the last among equals. */
function leading<Part extends 'sound' | 'banner'>(cues: readonly Cue[], part: Part): Cue[Part] | undefined {
  return cues
    .filter((cue) => cue[part])
    .toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
    .at(-1)?.[part];
}

function unstage(): void {
  if (staged.peek().length) staged.value = [];
}

/** Stages each frame's cues. A banner lets every tap through, and leaves at the first. */
export function LiveEffects({ table, kit }: { table: Table; kit: GameKit }): VNode {
  useLayoutEffect(() => {
    let timer: number | undefined;
    const first = table.frame.peek();
    const stopFollowing = table.frame.subscribe((frame) => {
      clearTimeout(timer);
      if (frame === first || !frame.cues.length) return unstage();
      staged.value = frame.cues;
      timer = window.setTimeout(unstage, 1000 * (leading(frame.cues, 'banner')?.seconds ?? STAGED_SECONDS));
      const voice = kit.sounds?.[leading(frame.cues, 'sound') ?? ''];
      if (voice && !frame.overdue) play(voice);
    });
    const listening = new AbortController();
    for (const gesture of ['pointerdown', 'keydown']) {
      addEventListener(gesture, () => leading(staged.peek(), 'banner') && unstage(), { signal: listening.signal });
    }
    return () => {
      stopFollowing();
      listening.abort();
      clearTimeout(timer);
      unstage();
    };
  }, [table, kit]);

  return (
    <>
      <Banner icons={kit.icons} />
      {kit.LiveEffects && <kit.LiveEffects table={table} />}
    </>
  );
}

/** A screen reader hears the history's line instead. */
function Banner({ icons }: Pick<GameKit, 'icons'>): VNode | null {
  const banner = leading(staged.value, 'banner');
  if (!banner) return null;
  const Icon = icons?.[banner.icon];
  return (
    <p key={translate(banner.words)} class="banner sign" aria-hidden="true" data-grave={banner.grave}>
      {Icon && <Icon />}
      <span>{translate(banner.words)}</span>
      {banner.sequel && <small>{translate(banner.sequel)}</small>}
    </p>
  );
}
