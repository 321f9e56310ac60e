import type { VNode } from 'preact';
import * as v from 'valibot';
import { CommandDialog } from '../../../../parts/command-dialog';
import { minutesUntil } from '../../../../parts/slot/time-left';
import { Choice, Stepper, t, translate } from '../../../../ui';
import { clockTime } from '../../../../ui/when';
import { LONGEST_DAY } from '../../rules/fields';
import { BEFORE_PLAY, dayLengthToFit, minutesOfPlay } from '../../rules/pacing';
import { SleepWarning, SoundCheck, sirenState } from '../sound/sound-check';
import { SpeechSwitch } from '../sound/speech';
import type { InDialog } from '../table';

interface DayLengthProps {
  minutes: number;
  onChange(minutes: number): void;
}

/** For setup: the length that fits the slot. */
function SuggestedDayLength({ minutes, onChange, ends }: DayLengthProps & { ends: number }): VNode {
  const values = { minutes: dayLengthToFit(BEFORE_PLAY, minutesUntil(ends)), time: clockTime(ends) };
  return (
    <Choice
      chosen={minutes === values.minutes}
      onPress={() => onChange(values.minutes)}
      detail={t('Suggested, to end by {time}', values)}
    >
      {t('{minutes, plural, other {Use #-minute days}}', values)}
    </Choice>
  );
}

/** For a game that is yet to begin, the end of its slot brings a suggestion in place of the estimate. */
export function DayLength({ minutes, onChange, slotEnds }: DayLengthProps & { slotEnds?: number }): VNode {
  const play = minutesOfPlay(minutes);
  const hours = Math.round(play / 30) / 2;
  return (
    <div class="gs-day-length">
      <Stepper label={t('Minutes in a day')} value={minutes} min={1} max={LONGEST_DAY} onChange={onChange} />
      {slotEnds ? (
        <SuggestedDayLength minutes={minutes} onChange={onChange} ends={slotEnds} />
      ) : (
        <small class="muted">
          {play < 120
            ? t('About {count, plural, one {# minute} other {# minutes}} of play.', { count: play })
            : t('About {count, plural, one {# hour} other {# hours}} of play.', { count: hours })}
        </small>
      )}
    </div>
  );
}

export function TimerDialog(props: InDialog): VNode {
  const { dayMinutes } = props.table.view.value.options;
  const initial = { minutes: dayMinutes };
  const draft = props.table.draft({ key: 'day-length', moment: dayMinutes, fields: { minutes: v.number() }, initial });
  const { minutes } = draft.value;
  const command = { type: 'set-day-length', minutes } as const;
  const { Icon, words } = sirenState();
  return (
    <CommandDialog
      {...props}
      title={t('Day and siren')}
      action={t('{minutes, plural, other {Use #-minute days}}', { minutes })}
      commands={command}
      draft={draft}
    >
      <DayLength minutes={minutes} onChange={(minutes) => draft.set({ minutes })} />
      <div class="row gs-spread">
        <b>
          <Icon /> {translate(words)}
        </b>
        <SoundCheck />
      </div>
      <p class="muted">{t('The siren can only sound while this screen is lit and in front. Keep the tablet on it.')}</p>
      <SleepWarning />
      <SpeechSwitch />
    </CommandDialog>
  );
}
