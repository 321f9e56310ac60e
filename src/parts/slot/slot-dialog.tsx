import './slot.css';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Stepper } from '../../ui/stepper';
import { t } from '../../ui/translate';
import { clockTime } from '../../ui/when';
import { MINUTE } from './time-left';

const STEP = 5 * MINUTE;
const USUAL_HOURS = [1, 1.5, 2, 3, 4];
const LONGEST_HOURS = 24;

const stepsIn = (hours: number): number => Math.round((Date.now() + hours * 60 * MINUTE) / STEP);

interface SlotDialogProps {
  ends: number | undefined;
  onSet(ends: number | undefined): unknown;
  onClose(): void;
  children?: ComponentChildren;
}

/** Asks when the slot ends. */
export function SlotDialog({ ends: set, onSet, onClose, children }: SlotDialogProps): VNode {
  const steps = useSignal(set && set > Date.now() ? Math.round(set / STEP) : stepsIn(2));
  const pick = (count: number): void => {
    steps.value = count;
  };
  const ends = steps.value * STEP;
  return (
    <Dialog
      title={t(/* A slot is the time booked for a game at a convention. */ 'End of the slot')}
      onClose={onClose}
      actions={
        <>
          {set !== undefined && (
            <Button big onPress={() => onSet(undefined)}>
              {t('No end time')}
            </Button>
          )}
          <Button kind="main" onPress={() => onSet(ends)}>
            {t('End at {time}', { time: clockTime(ends) })}
          </Button>
        </>
      }
    >
      <p>
        {t('The time left stays in sight. When it runs short, the app offers ways to finish. It never ends the game.')}
      </p>
      <div class="tiles slot-lengths">
        {USUAL_HOURS.map((hours) => (
          <Button key={hours} onPress={() => pick(stepsIn(hours))}>
            {t(/* In so many hours from now. Keep it short. */ 'In\u00a0{hours, number}\u00a0h', { hours })}
          </Button>
        ))}
      </div>
      <Stepper
        label={t(/* A time of day follows. */ 'The slot ends')}
        value={steps.value}
        min={stepsIn(0) + 1}
        max={stepsIn(LONGEST_HOURS)}
        shown={clockTime(ends)}
        onChange={pick}
      />
      {children}
    </Dialog>
  );
}
