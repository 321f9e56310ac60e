import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { counted } from '../../../../engine/words';
import { Button } from '../../../../ui/button';
import { Dialog } from '../../../../ui/dialog';
import { Stepper } from '../../../../ui/stepper';
import { LONGEST_DAY } from '../../rules/fields';
import { USUAL_OPTIONS } from '../../rules/state';
import { SleepWarning, SoundCheck, sirenState } from '../sound/sound-check';
import { type InDialog, sendAndClose } from '../table';

const USUAL_PLAY_MINUTES = 90;

export function DayLength({ minutes, onChange }: { minutes: number; onChange(minutes: number): void }): VNode {
  const play = Math.round((minutes * USUAL_PLAY_MINUTES) / USUAL_OPTIONS.dayMinutes / 5) * 5;
  const hours = Math.round(play / 30) / 2;
  return (
    <div class="gs-day-length">
      <Stepper label="Minutes in a day" value={minutes} min={1} max={LONGEST_DAY} onChange={onChange} />
      <small class="muted">About {play < 120 ? `${play} minutes` : counted(hours, 'hour')} of play.</small>
    </div>
  );
}

export function TimerDialog(props: InDialog): VNode {
  const minutes = useSignal(props.table.view.value.options.dayMinutes);
  const { Icon, words } = sirenState();
  return (
    <Dialog
      title="Day and siren"
      onClose={props.onClose}
      actions={
        <Button kind="main" onPress={() => sendAndClose(props, { type: 'set-day-length', minutes: minutes.value })}>
          Use {minutes.value}-minute days
        </Button>
      }
    >
      <DayLength minutes={minutes.value} onChange={(next) => (minutes.value = next)} />
      <div class="row gs-spread">
        <b>
          <Icon /> {words}
        </b>
        <SoundCheck />
      </div>
      <p class="muted">The siren can only sound while this screen is lit and in front. Keep the tablet on it.</p>
      <SleepWarning />
    </Dialog>
  );
}
