import { Siren } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, Headline, Screen, t } from '../../../../ui';
import { promptFor } from '../prompts/prompts';
import { hushSiren, sirenShowing } from '../sound/alarm';
import type { AtTable } from '../table';
import { AfterRations } from './after-rations';
import { Rations } from './rations';

/** Shows the siren to anyone who cannot hear it: the whole screen turns yellow, without flashing. */
function SirenScreen({ day, last }: { day: number; last: boolean }): VNode {
  return (
    <Screen
      class="gs-siren"
      prompt={last ? t('The last day is over.') : t('The timer waits until the next day is started.')}
      actions={
        <Button kind="main" onPress={hushSiren}>
          {last ? t('To the door') : t('To the rations')}
        </Button>
      }
    >
      <Siren />
      <Headline text={t('Day {day} is over', { day })} />
    </Screen>
  );
}

export function Night({ table }: AtTable): VNode {
  const view = table.view.value;
  if (view.phase !== 'rations') return <AfterRations table={table} />;
  if (sirenShowing.value && table.replayedAt.value === undefined)
    return <SirenScreen day={view.day} last={view.atEnd === 'last-day'} />;
  return promptFor(view) ? <AfterRations table={table} /> : <Rations table={table} />;
}
