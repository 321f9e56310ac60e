import { Ear } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAnswer } from '../../../../client/use-answer';
import type { Phrase } from '../../../../engine';
import { Button, Choice, Problem, t, translate } from '../../../../ui';
import type { NoiseId } from '../../rules/fields';
import { NOISE_DAYS } from '../../rules/noises';
import type { View } from '../../rules/view';
import type { OpenDialogProps } from '../dialogs/open-dialog';
import { countsTo } from '../pickers';
import { LetGoHint, ShelterLook } from '../private/shelter-look';
import type { AtTable } from '../table';
import { NOISES } from './outside';

interface QueueProps extends AtTable {
  /** That of `who`, which holds their own noises alone. */
  view: View;
  who: string;
  kept: boolean;
}

/** It makes no sound, since the room is listening. */
function NoiseQueue({ table, view, who, kept }: QueueProps): VNode {
  // The room gets no frame for a change that it cannot see, so the queue asks for itself after each tap.
  const [taps, setTaps] = useState(0);
  const { noises = [] } = useAnswer(() => table.viewOf(who), [view, taps]) ?? view;
  const [picked, setPicked] = useState<number>();
  const [problem, setProblem] = useState<Phrase>();
  const coming = countsTo(view.day + NOISE_DAYS, view.day + 1);
  const days = [...new Set([...noises.map(({ day }) => day), ...coming])].toSorted((a, b) => a - b);
  const day = days.find((day) => day === picked) ?? view.day + 1;
  const noiseOn = (day: number): NoiseId | undefined => noises.find((queued) => queued.day === day)?.noise;
  const toggle = async (id: NoiseId): Promise<void> => {
    const refusal = await table.attempt({ type: 'queue-noise', who, day, noise: id === noiseOn(day) ? undefined : id });
    setProblem(refusal?.reason);
    setTaps((count) => count + 1);
  };
  return (
    <>
      <fieldset>
        <legend class="eyebrow">{t('Pick a day')}</legend>
        <div class="tiles gs-noise-days">
          {days.map((other) => (
            <Choice
              key={other}
              chosen={other === day}
              detail={
                translate(NOISES.find(({ id }) => id === noiseOn(other))?.name) ?? t(/* No noise. */ 'noise::Silence')
              }
              onPress={() => setPicked(other)}
            >
              {t('Day {day}', { day: other })}
            </Choice>
          ))}
        </div>
      </fieldset>
      {kept ? (
        <fieldset>
          <legend class="eyebrow">{t('What they hear on day {day}', { day })}</legend>
          <div class="tiles gs-noise-picks">
            {NOISES.map(({ id, name, doubt, Icon }) => (
              <Choice
                key={id}
                chosen={id === noiseOn(day)}
                lead={<Icon />}
                detail={translate(doubt)}
                onPress={() => toggle(id)}
              >
                {translate(name)}
              </Choice>
            ))}
          </div>
        </fieldset>
      ) : (
        <LetGoHint />
      )}
      <Problem>{problem}</Problem>
      <p class="muted">
        {t('Each sounds by itself during its day, with a caption. The room is not told who left it.')}
      </p>
    </>
  );
}

/** A leaver's secret, and from there the queue, within the one look. */
export function ThenNoises({ children, ...queue }: QueueProps & { children: ComponentChildren }): VNode {
  const [queueing, setQueueing] = useState(false);
  if (queueing) return <NoiseQueue {...queue} />;
  return (
    <>
      {children}
      {queue.kept ? (
        <Button big icon={Ear} class="gs-to-noises" onPress={() => setQueueing(true)}>
          {t('Noises for later')}
        </Button>
      ) : (
        <p class="muted gs-to-noises">{t('To leave noises, let go and tap “Show without holding”.')}</p>
      )}
    </>
  );
}

export function NoisesLook(props: OpenDialogProps): VNode {
  const { who = '' } = props.dialog;
  return (
    <ShelterLook
      {...props}
      who={[who]}
      secret={(view, kept) => <NoiseQueue table={props.table} view={view} who={who} kept={kept} />}
    />
  );
}
