import { useSignal } from '@preact/signals';
import { Hourglass } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { slotSet } from '../../engine/notes';
import { counted } from '../../engine/words';
import { hosted } from '../../table/live-table';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Stepper } from '../../ui/stepper';
import { clockTime } from '../when';
import { followed, host, type Sitting } from './sitting';

const MINUTE = 60_000;
const WARNING_MINUTES = 15;
const STEP_MINUTES = 5;
const USUAL_HOURS = [1, 1.5, 2, 3, 4];
const LONGEST_HOURS = 24;

const minutesTo = (time: number): number => Math.ceil((time - Date.now()) / MINUTE);

export function SlotDialog({ sitting, onClose }: { sitting: Sitting; onClose(): void }): VNode {
  const { slotEnds } = sitting.game.timeline.notes;
  const step = STEP_MINUTES * MINUTE;
  const stepsIn = (hours: number): number => Math.round((Date.now() + hours * 60 * MINUTE) / step);
  const steps = useSignal(slotEnds && slotEnds > Date.now() ? Math.round(slotEnds / step) : stepsIn(2));
  const pick = (count: number): void => {
    steps.value = count;
  };
  const set = async (ends: number | undefined): Promise<void> => {
    if (await hosted(host, sitting.game.note(slotSet({ ends })))) onClose();
  };
  const ends = steps.value * step;
  return (
    <Dialog
      title="End of the slot"
      onClose={onClose}
      actions={
        <>
          {slotEnds !== undefined && (
            <Button big onPress={() => set(undefined)}>
              No end time
            </Button>
          )}
          <Button kind="main" onPress={() => set(ends)}>
            End at {clockTime(ends)}
          </Button>
        </>
      }
    >
      <p>A silent line appears {WARNING_MINUTES} minutes before the room is due back. It never ends the game.</p>
      <div class="tiles slot-lengths">
        {USUAL_HOURS.map((hours) => (
          <Button key={hours} onPress={() => pick(stepsIn(hours))}>
            {`In\u00a0${hours}\u00a0h`}
          </Button>
        ))}
      </div>
      <Stepper
        label="The slot ends"
        value={steps.value}
        min={stepsIn(0) + 1}
        max={stepsIn(LONGEST_HOURS)}
        shown={clockTime(ends)}
        onChange={pick}
      />
    </Dialog>
  );
}

export function SlotWarning({ sitting }: { sitting: Sitting }): VNode | null {
  const { timeline, log, drafts } = followed(sitting);
  const ends = log.row.finished ? undefined : timeline.notes.slotEnds;
  const noted = drafts.get<number | undefined>('app/slot-noted', undefined);
  const near = useSignal(false);
  useEffect(() => {
    if (ends === undefined) return undefined;
    const look = (): void => {
      near.value = minutesTo(ends) <= WARNING_MINUTES;
    };
    look();
    // Asked again and again, since one long timeout would not count the time that the tablet sleeps.
    const looking = setInterval(look, 5000);
    return () => clearInterval(looking);
  }, [ends, near]);

  if (ends === undefined || !near.value || noted.value === ends) return null;
  const note = (): void => {
    noted.value = ends;
  };
  return (
    <div class="strip">
      <p role="status">
        <Hourglass /> The slot ends at {clockTime(ends)}. The last {counted(WARNING_MINUTES, 'minute')} have begun.
      </p>
      <Button onPress={note}>Noted</Button>
    </div>
  );
}
