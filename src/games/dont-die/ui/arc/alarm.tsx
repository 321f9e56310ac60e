import { ChevronsUp, Skull } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, Headline, Screen, t } from '../../../../ui';
import { afterCommand, outlookAt, outlookOf } from '../../rules/forecast';
import type { AtTable } from '../at-table';
import { Clock } from '../parts/clock';
import { Tension } from '../parts/meters';

export function Alarm({ table }: AtTable): VNode {
  const view = table.view.value;
  const doomed = outlookOf(view) === 'doom';
  const last = outlookAt(afterCommand(view, { type: 'raise-tension' }) ?? view, 0) === 'doom';
  const warning = last
    ? t('This is the last one that you can survive.')
    : t('Things get worse, and a way out may show itself.');
  return (
    <Screen
      prompt={<b>{doomed ? t('There is no room left for Tension to rise.') : t('Everyone stop and look up.')}</b>}
      actions={
        <Button kind="main" icon={doomed ? Skull : ChevronsUp} onPress={() => table.send({ type: 'raise-tension' })}>
          {doomed ? t('Meet your doom') : t('Raise Tension to {tension}', { tension: view.tension + 1 })}
        </Button>
      }
    >
      <div class="panel dd-centred dd-alarm">
        <Clock view={view} />
        <div class="stack">
          <Headline class="accent" text={t('Tension Point')} />
          <p>
            {t('The Clock has run out.')} {doomed ? t('This is the end.') : warning}
          </p>
          <Tension view={view} />
        </div>
      </div>
    </Screen>
  );
}
