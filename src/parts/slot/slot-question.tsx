import { Hourglass } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { setupValue } from '../../client/device';
import { Instant } from '../../engine/fields';
import { Button } from '../../ui/button';
import { t } from '../../ui/translate';
import { clockTime } from '../../ui/when';
import { SlotDialog } from './slot-dialog';

const planned = (game: string): { value: number } => setupValue(game, 'slot', Instant, 0);

/** The end that a setup was given, unless it is past: a setup may have been left since another day. */
export function plannedSlotEnd(game: string): number | undefined {
  const ends = planned(game).value;
  return ends > Date.now() ? ends : undefined;
}

/** A button for setup. A table with no slot passes it by. */
export function SlotQuestion({ game }: { game: string }): VNode {
  const [asking, setAsking] = useState(false);
  const ends = plannedSlotEnd(game);
  const set = (time = 0): void => {
    planned(game).value = time;
    setAsking(false);
  };
  return (
    <>
      <Button big icon={Hourglass} onPress={() => setAsking(true)}>
        {ends ? t('Slot ends at {time}', { time: clockTime(ends) }) : t('When must you finish?')}
      </Button>
      {asking && <SlotDialog ends={ends} onSet={set} onClose={() => setAsking(false)} />}
    </>
  );
}
