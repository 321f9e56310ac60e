import { Siren, Timer as TimerIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import { everySecond } from '../../../../engine';
import { t } from '../../../../ui';
import { asMinutes, MINUTE, timeLeft } from '../../rules/clock';
import type { Clock } from '../../rules/state';
import { sirenShowing } from '../sound/alarm';
import type { AtTable, ShelterTable } from '../table';

/** Draws its component again each second, so keep that component small. */
function useTimeLeft(table: ShelterTable, clock: Clock): number {
  const replayedAt = table.replayedAt.value;
  const [, redraw] = useReducer((_: number, now: number) => now, 0);
  const deadline = replayedAt === undefined ? clock.deadline : undefined;
  useEffect(() => (deadline === undefined ? undefined : everySecond(deadline, redraw)), [deadline]);
  return timeLeft(clock, replayedAt ?? Date.now());
}

/** The only part of the screen that is drawn again as time passes. */
export function Timer({ table, clock }: AtTable & { clock: Clock }): VNode {
  const left = useTimeLeft(table, clock);
  const digits = asMinutes(left);
  const [minutes, seconds] = digits.split(':');
  const spent = 100 - Math.min(100, Math.ceil((100 * left) / Math.max(1, clock.length)));
  return (
    <>
      <div class="gs-dial">
        <div
          role="timer"
          translate={false}
          class="gs-timer figure"
          data-digits={digits.length}
          data-last={left <= MINUTE}
        >
          <span class="gs-minutes">{minutes}</span>:<span class="gs-seconds">{seconds}</span>
        </div>
      </div>
      <div class="gs-fuse" aria-hidden="true">
        <div style={{ width: `${spent}%` }} />
      </div>
    </>
  );
}

function SmallTimer({ table, clock }: AtTable & { clock: Clock }): VNode {
  const left = useTimeLeft(table, clock);
  return (
    <b class="gs-status figure" data-paused={clock.deadline === undefined}>
      <TimerIcon /> {asMinutes(left)}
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
