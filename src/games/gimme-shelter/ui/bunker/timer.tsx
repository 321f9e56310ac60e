import { Siren, Timer as TimerIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useNow } from '../../../../client/use-now';
import { t } from '../../../../ui';
import { asMinutes, MINUTE, timeLeft } from '../../rules/clock';
import type { Clock } from '../../rules/state';
import { Digits } from '../digits';
import { sirenShowing } from '../sound/alarm';
import type { AtTable } from '../table';

/** The only part of the screen that is drawn again as time passes. */
export function Timer({ table, clock }: AtTable & { clock: Clock }): VNode {
  const left = timeLeft(clock, useNow(table, clock.deadline));
  const spent = 100 - Math.min(100, Math.ceil((100 * left) / Math.max(1, clock.length)));
  return (
    <>
      <div class="gs-dial">
        <div
          role="timer"
          translate={false}
          class="gs-timer figure"
          data-digits={asMinutes(left).length}
          data-last={left <= MINUTE}
        >
          <Digits left={left} />
        </div>
      </div>
      <div class="gs-fuse" aria-hidden="true">
        <div style={{ width: `${spent}%` }} />
      </div>
    </>
  );
}

function SmallTimer({ table, clock }: AtTable & { clock: Clock }): VNode {
  const left = timeLeft(clock, useNow(table, clock.deadline));
  return (
    <b class="gs-status figure" dir="ltr" data-paused={clock.deadline === undefined}>
      <TimerIcon /> <Digits left={left} />
    </b>
  );
}

/** The time, in the heading of every dialog. */
export function DialogStatus({ table }: AtTable): VNode | null {
  const { clock } = table.view.value;
  if (sirenShowing.value) {
    return (
      <b class="gs-status gs-status-siren figure">
        <Siren /> {t('Siren')}
      </b>
    );
  }
  return clock ? <SmallTimer table={table} clock={clock} /> : null;
}
