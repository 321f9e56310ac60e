import './styles/own-screens.css';
import type { VNode } from 'preact';
import { useNow } from '../../../client/use-now';
import { Screen, t } from '../../../ui';
import { asMinutes, timeLeft } from '../rules/clock';
import type { AtTable } from './table';

/** The day and its timer, by the host's clock. */
export function DayAndTimer({ table }: AtTable): VNode {
  const { clock, day } = table.view.value;
  const now = useNow(table, clock?.deadline);
  return (
    <Screen class="gs-afar">
      <h2 class="sign">{clock ? t('Day {day}', { day }) : t('No day is running.')}</h2>
      {clock && (
        <p role="timer" class="figure accent" translate={false}>
          {asMinutes(timeLeft(clock, now))}
        </p>
      )}
      {clock && clock.deadline === undefined && <p>{t('Paused')}</p>}
    </Screen>
  );
}
