import { useSignal } from '@preact/signals';
import { CircleSlash, DoorOpen, Skull } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { play } from '../../../platform/sound';
import type { IconType } from '../../../ui/button';
import { coverSecrets } from '../../../ui/hold-to-reveal';
import type { ShelterEvent } from '../rules/events';
import { nameOf, namesOf } from '../rules/people';
import type { View } from '../rules/view';
import { useDeadline } from './deadline';
import { hushSiren, soundSiren } from './sound/alarm';
import { doorSlam, dryClick, gunshot, knell } from './sound/inside';
import type { AtTable } from './table';

const BANNER_MS = 2600;

interface Banner {
  Icon: IconType;
  words: string;
}

const SOUNDS: Partial<Record<ShelterEvent['type'], typeof knell>> = {
  fired: gunshot,
  clicked: dryClick,
  died: knell,
  'went-out': doorSlam,
};

/** The moments that have no panel of their own. */
function bannerFor(events: ShelterEvent[], view: View): Banner | undefined {
  const dead = events.flatMap((event) => (event.type === 'died' ? [event.who] : []));
  if (dead.length) return { Icon: Skull, words: `${namesOf(view, dead, 4)} ${dead.length > 1 ? 'are' : 'is'} dead` };
  for (const event of events) {
    if (event.type === 'clicked') return { Icon: CircleSlash, words: `Click. ${nameOf(view, event.by)} has no ammo` };
    if (event.type === 'went-out' && event.how !== 'ruling' && view.options.realCards) {
      return { Icon: DoorOpen, words: `The door shuts on ${namesOf(view, event.who, 4)}` };
    }
  }
  return undefined;
}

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

  if (!banner.value) return null;
  const { Icon, words } = banner.value;
  return (
    <p class="gs-banner sign" aria-hidden="true" key={words}>
      <Icon />
      <span>{words}</span>
    </p>
  );
}
