import { useSignal } from '@preact/signals';
import { Hourglass } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { runCommit } from '../../client/table';
import { slotSet } from '../../engine/notes';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Stepper } from '../../ui/stepper';
import { t } from '../../ui/translate';
import { clockTime } from '../when';
import { feedback, type InPlayProps, type PlayContext } from './play-context';

const MINUTE = 60_000;
const WARNING_MINUTES = 15;
const STEP_MINUTES = 5;
const USUAL_HOURS = [1, 1.5, 2, 3, 4];
const LONGEST_HOURS = 24;
/** After this long, the slot belongs to an earlier sitting. */
const OVERRUN_MINUTES = 60;

const minutesTo = (time: number): number => Math.ceil((time - Date.now()) / MINUTE);

export function SlotDialog({ play, onClose }: { play: PlayContext; onClose(): void }): VNode {
  const { slotEnds } = play.table.frame.value.notes;
  const step = STEP_MINUTES * MINUTE;
  const stepsIn = (hours: number): number => Math.round((Date.now() + hours * 60 * MINUTE) / step);
  const steps = useSignal(slotEnds && slotEnds > Date.now() ? Math.round(slotEnds / step) : stepsIn(2));
  const pick = (count: number): void => {
    steps.value = count;
  };
  const set = async (ends: number | undefined): Promise<void> => {
    if (await runCommit(feedback, play.connection.note(slotSet({ ends })))) onClose();
  };
  const ends = steps.value * step;
  return (
    <Dialog
      title={t(/* A slot is the time booked for a game at a convention. */ 'End of the slot')}
      onClose={onClose}
      actions={
        <>
          {slotEnds !== undefined && (
            <Button big onPress={() => set(undefined)}>
              {t('No end time')}
            </Button>
          )}
          <Button kind="main" onPress={() => set(ends)}>
            {t('End at {time}', { time: clockTime(ends) })}
          </Button>
        </>
      }
    >
      <p>
        {t(
          'A silent line appears {minutes, plural, one {# minute} other {# minutes}} before the room is due back. It never ends the game.',
          { minutes: WARNING_MINUTES },
        )}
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
    </Dialog>
  );
}

/** How the menu names the slot. One from an earlier sitting is not worth a word. */
export function slotLabel(ends: number | undefined): string {
  if (ends === undefined || minutesTo(ends) < -OVERRUN_MINUTES) return t('End of the slot');
  const time = clockTime(ends);
  return minutesTo(ends) > 0 ? t('Slot ends at {time}', { time }) : t('Slot ended at {time}', { time });
}

function slotStage(ends: number | undefined): 'ending' | 'ended' | undefined {
  const minutes = ends === undefined ? Number.POSITIVE_INFINITY : minutesTo(ends);
  if (minutes > WARNING_MINUTES || minutes < -OVERRUN_MINUTES) return undefined;
  return minutes > 0 ? 'ending' : 'ended';
}

const NOTED = { noted: v.boolean() };

export function SlotWarning({ play: { table } }: InPlayProps): VNode | null {
  const { finished, notes } = table.frame.value;
  const ends = finished ? undefined : notes.slotEnds;
  const draft = table.draft({ key: 'app/slot', moment: ends ?? 0, fields: NOTED, initial: { noted: false } });
  const stage = useSignal<ReturnType<typeof slotStage>>(undefined);
  useEffect(() => {
    if (ends === undefined) return undefined;
    const look = (): void => {
      stage.value = slotStage(ends);
    };
    look();
    // Asked again and again, since one long timeout would not count the time that the tablet sleeps.
    const looking = setInterval(look, 5000);
    return () => clearInterval(looking);
  }, [ends, stage]);

  if (ends === undefined || !stage.value || draft.value.noted) return null;
  return (
    <div class="strip">
      <p role="status">
        <Hourglass />{' '}
        {stage.value === 'ending'
          ? t('The slot ends at {time}. The last {minutes, plural, other {# minutes}} have begun.', {
              time: clockTime(ends),
              minutes: WARNING_MINUTES,
            })
          : t('The slot ended at {time}.', { time: clockTime(ends) })}
      </p>
      <Button onPress={() => draft.set({ noted: true })}>{t(/* Puts a warning away. */ 'Noted')}</Button>
    </div>
  );
}
