import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../ui/button';
import { openDialogs } from '../../ui/dialog';
import { t } from '../../ui/translate';
import type { Hosting } from './hosting';
import type { MoreScreens } from './more-screens';

/** Those who wait to be let in, first come first. */
export function Knocks({ hosting: { guests }, most }: { hosting: Hosting; most?: number }): VNode {
  const { knocks, seats } = guests.attendance.value;
  return (
    <>
      {knocks.slice(0, most).map((knock) => {
        const seat = seats.find(({ id }) => id === knock.seat);
        const name = seat?.name ?? t(/* Follows “Let in”. */ 'a display');
        const { mark } = knock;
        return (
          <div key={knock.guest} class="strip knock">
            <p>
              {seat?.phone
                ? t('Their screen shows {mark}. The phone that has this seat will lose it.', { mark })
                : t('Their screen shows {mark}.', { mark })}
            </p>
            <Button kind="outline" onPress={() => guests.letIn(knock)}>
              {t('Let in {name}', { name })}
            </Button>
            <Button
              kind="ghost"
              icon={X}
              aria-label={t('Turn away {name}', { name })}
              onPress={() => guests.turnAway(knock)}
            />
          </div>
        );
      })}
    </>
  );
}

/** So that a latecomer is let in without the menu. */
export function KnockStrip({ screens }: { screens: MoreScreens }): VNode | null {
  const hosting = screens.hosting.value;
  return hosting && !openDialogs.value.length ? <Knocks hosting={hosting} most={1} /> : null;
}
