import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { play } from '../../../platform/sound';
import { coverSecrets } from '../../../ui/hold-to-reveal';
import type { ShelterEvent } from '../rules/events';
import { type Banner, BannerAcross, bannerFor } from './banner';
import { useDeadline } from './deadline';
import { hushSiren, soundSiren } from './sound/alarm';
import { doorSlam, dryClick, gunshot, knell } from './sound/inside';
import type { AtTable } from './table';

const BANNER_MS = 2600;

const SOUNDS: Partial<Record<ShelterEvent['type'], typeof knell>> = {
  fired: gunshot,
  clicked: dryClick,
  died: knell,
  'went-out': doorSlam,
};

export function Watch({ table }: AtTable): VNode | null {
  const banner = useSignal<Banner | undefined>(undefined);
  useDeadline(table);

  useEffect(() => {
    const deadline = table.view.peek().clock?.deadline;
    // A day that ran out while the game was closed is shown as over, but makes no sound.
    let overdue = deadline !== undefined && deadline <= Date.now();
    let timeout: number | undefined;
    const stopListening = table.onLive((events) => {
      if (events.some(({ type }) => type === 'day-ended')) {
        coverSecrets();
        soundSiren({ silently: overdue });
      }
      overdue = false;
      const [voice] = events.flatMap((event) =>
        'how' in event && event.how === 'ruling' ? [] : (SOUNDS[event.type] ?? []),
      );
      if (voice) play(voice);
      banner.value = bannerFor(events, table.view.peek());
      clearTimeout(timeout);
      timeout = window.setTimeout(() => {
        banner.value = undefined;
      }, BANNER_MS);
    });
    // Undo and redo are not live events, yet they too must end a moment that is no longer true.
    const stopFollowing = table.turn.subscribe(() => {
      banner.value = undefined;
      if (table.view.peek().phase !== 'rations') hushSiren();
    });
    return () => {
      stopListening();
      stopFollowing();
      clearTimeout(timeout);
      hushSiren();
    };
  }, [table]);

  return banner.value ? <BannerAcross key={banner.value.words} {...banner.value} /> : null;
}
