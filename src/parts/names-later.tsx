/** A setup can be prepared for empty seats. Names that come later take those seats over, in order, with their work. */

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { setupValue } from '../client/device';
import { whole } from '../engine/fields';
import type { RosterRules } from '../engine/roster';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { type Player, playersOf, type Roster } from '../ui/roster';
import { Stepper } from '../ui/stepper';
import { t } from '../ui/translate';

/** How many seats were prepared before there were names. */
export const preparedSeats = (game: string): { value: number } => setupValue(game, 'prepared-seats', whole(0, 99), 0);

export const preparedId = (seat: number): string => `seat-${seat + 1}`;

export function emptySeats(game: string): Player[] {
  return Array.from({ length: preparedSeats(game).value }, (_, seat) => ({
    id: preparedId(seat),
    name: t('Player {number}', { number: seat + 1 }),
  }));
}

/** Gives each newcomer in `next` the first prepared seat that is free. */
export function takeSeats(game: string, before: Roster, next: Roster): Roster {
  const known = [...playersOf(before), ...(before.removed ?? [])].map(({ id }) => id);
  const ids = playersOf(next).map(({ id }) => id);
  const free = emptySeats(game).flatMap(({ id }) => (ids.includes(id) ? [] : id));
  if (free.length === 0) return next;
  const seated = ids.map((id) => (known.includes(id) ? id : (free.shift() ?? id)));
  return { ...next, ids: seated, removed: next.removed?.filter(({ id }) => !seated.includes(id)) };
}

interface NamesLaterProps {
  game: string;
  rosterRules: RosterRules;
  onPrepare(): void;
  onClose(): void;
}

export function NamesLaterDialog({ game, rosterRules: { fewest, most }, onPrepare, onClose }: NamesLaterProps): VNode {
  const seats = useSignal(preparedSeats(game).value || Math.ceil((fewest + most) / 2));
  function prepare(): void {
    preparedSeats(game).value = seats.value;
    onClose();
    onPrepare();
  }
  return (
    <Dialog
      title={t('Prepare now, names later')}
      onClose={onClose}
      actions={
        <Button kind="main" onPress={prepare}>
          {t('Prepare the game')}
        </Button>
      }
    >
      <p>{t('Everything waits on this device. Names take the seats in order, and more or fewer people may come.')}</p>
      <Stepper
        label={t('Seats to prepare')}
        value={seats.value}
        min={fewest}
        max={most}
        onChange={(count) => (seats.value = count)}
      />
    </Dialog>
  );
}
