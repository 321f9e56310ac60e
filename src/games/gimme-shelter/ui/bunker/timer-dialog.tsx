import type { VNode } from 'preact';
import * as v from 'valibot';
import { CommandDialog } from '../../../../parts/command-dialog';
import { Stepper, t, translate } from '../../../../ui';
import { LONGEST_DAY } from '../../rules/fields';
import { USUAL_OPTIONS } from '../../rules/state';
import { SleepWarning, SoundCheck, sirenState } from '../sound/sound-check';
import type { InDialog } from '../table';

const USUAL_PLAY_MINUTES = 90;

export function DayLength({ minutes, onChange }: { minutes: number; onChange(minutes: number): void }): VNode {
  const play = Math.round((minutes * USUAL_PLAY_MINUTES) / USUAL_OPTIONS.dayMinutes / 5) * 5;
  const hours = Math.round(play / 30) / 2;
  return (
    <div class="gs-day-length">
      <Stepper label={t('Minutes in a day')} value={minutes} min={1} max={LONGEST_DAY} onChange={onChange} />
      <small class="muted">
        {play < 120
          ? t('About {count, plural, one {# minute} other {# minutes}} of play.', { count: play })
          : t('About {count, plural, one {# hour} other {# hours}} of play.', { count: hours })}
      </small>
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
    </CommandDialog>
  );
}
