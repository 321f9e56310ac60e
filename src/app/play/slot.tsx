import { Flag, Hourglass } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { runCommit } from '../../client/table';
import { msg } from '../../engine/message';
import { slotSet } from '../../engine/notes';
import { LandingDialog } from '../../parts/slot/landing-dialog';
import { SlotDialog } from '../../parts/slot/slot-dialog';
import { minutesLeftOf, shortSpan, useMinutesLeft, warningAt } from '../../parts/slot/time-left';
import { Button } from '../../ui/button';
import { t } from '../../ui/translate';
import { clockTime } from '../../ui/when';
import { feedback, type InPlayProps, type PlayContext } from './play-context';

interface SlotProps extends InPlayProps {
  /** Leads to the ways to land, and from those to the time. */
  onOpen(): void;
}

type SlotDialogProps = SlotProps & { onClose(): void };

/** A finished game has no more use for its slot. */
function slotEndOf({ table }: PlayContext): number | undefined {
  const { finished, notes } = table.frame.value;
  return finished ? undefined : notes.slotEnds;
}

function LandButton({ play, onOpen }: SlotProps): VNode | null {
  if (!play.kit.landing || !play.table.playable.value) return null;
  return (
    <Button icon={Flag} onPress={onOpen}>
      {t(/* Ways to finish a game in time. */ 'Land the ending')}
    </Button>
  );
}

export function GameSlot({ play, onOpen, onClose }: SlotDialogProps): VNode {
  const set = async (ends: number | undefined): Promise<void> => {
    if (await runCommit(feedback, play.connection.note(slotSet({ ends })))) onClose();
  };
  return (
    <SlotDialog ends={play.table.frame.value.notes.slotEnds} onSet={set} onClose={onClose}>
      {minutesLeftOf(slotEndOf(play)) !== undefined && <LandButton play={play} onOpen={onOpen} />}
    </SlotDialog>
  );
}

export function GameLanding(props: SlotDialogProps): VNode {
  const { play, onOpen, onClose } = props;
  const { landing } = play.kit;
  const minutesLeft = useMinutesLeft(slotEndOf(play));
  if (!landing || minutesLeft === undefined) return <GameSlot {...props} />;
  const changeEnd = (
    <Button big icon={Hourglass} onPress={onOpen}>
      {t(/* On a button: set another end for the slot. */ 'Change the time')}
    </Button>
  );
  return (
    <LandingDialog
      table={play.table}
      landing={landing}
      minutesLeft={minutesLeft}
      actions={changeEnd}
      onClose={onClose}
    />
  );
}

/** How the menu names the slot. One from an earlier sitting is not worth a word. */
export function slotLabel(ends: number | undefined): string {
  const left = minutesLeftOf(ends);
  if (ends === undefined || left === undefined) return t('End of the slot');
  const time = clockTime(ends);
  return left > 0 ? t('Slot ends at {time}', { time }) : t('Slot ended at {time}', { time });
}

/** For the top bar. */
export function TimeLeft({ play, onOpen }: SlotProps): VNode | null {
  const left = useMinutesLeft(slotEndOf(play));
  if (left === undefined) return null;
  return (
    <Button
      kind="ghost"
      class="time-left keeps-words"
      icon={Hourglass}
      aria-label={t('Time left in the slot: {span}.', { span: shortSpan(left) })}
      data-short={warningAt(left) !== undefined}
      blocked={play.table.playable.value ? undefined : msg('This game is read-only here.')}
      onPress={onOpen}
    >
      {shortSpan(left)}
    </Button>
  );
}

function warningWords(ends: number, minutes: number): string {
  const time = clockTime(ends);
  if (minutes === 0) return t('The slot ended at {time}.', { time });
  return t('The slot ends at {time}. The last {minutes, plural, other {# minutes}} have begun.', { time, minutes });
}

const NOTED = { noted: v.boolean() };

export function SlotWarning({ play, onOpen }: SlotProps): VNode | null {
  const ends = slotEndOf(play);
  const left = useMinutesLeft(ends);
  const warning = left === undefined ? undefined : warningAt(left);
  if (ends === undefined || warning === undefined) return null;
  const moment = `${ends}/${warning}`;
  const draft = play.table.draft({ key: 'app/slot', moment, fields: NOTED, initial: { noted: false } });
  if (draft.value.noted) return null;
  const note = (): void => draft.set({ noted: true });
  const land = (): void => {
    note();
    onOpen();
  };
  return (
    <div class="strip">
      <p role="status">
        <Hourglass /> {warningWords(ends, warning)}
      </p>
      <LandButton play={play} onOpen={land} />
      <Button onPress={note}>{t(/* Puts a warning away. */ 'Noted')}</Button>
    </div>
  );
}
