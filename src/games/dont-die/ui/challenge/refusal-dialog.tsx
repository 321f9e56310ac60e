import type { VNode } from 'preact';
import { bind } from '../../../../client/bind';
import { CommandDialog } from '../../../../parts/command-dialog';
import { rich, t } from '../../../../ui';
import { clockAfter } from '../../rules/clock';
import { Ids } from '../../rules/fields';
import { characterOf } from '../../rules/lookup';
import type { Closable } from '../at-table';
import { DevolvePicker, payable } from '../parts/devolve-picker';
import { sending } from '../parts/warnings';
import type { Plan } from './plan';

export function RefusalDialog({ plan, ...props }: Closable & { plan: Plan }): VNode {
  const view = props.table.view.value;
  const character = characterOf(view, plan.who);
  const initial = { devolve: [] };
  const draft = props.table.draft({
    key: `refusal/${plan.who}`,
    moment: view.round,
    fields: { devolve: Ids },
    initial,
  });
  const devolve = payable(view, character, draft.value.devolve);
  return (
    <CommandDialog
      {...sending(props, { type: 'refuse', terms: plan, devolve })}
      title={t('{name} refuses', { name: character.name })}
      action={t('Refuse and pay')}
      draft={draft}
    >
      <p>
        {rich(
          'The Clock loses a minute (<b>{from} to {to}</b>). The Need stays open for someone else. Tell, with the Challenger, how it was dodged.',
          { from: view.clock, to: clockAfter(view, -1) },
        )}
      </p>
      <DevolvePicker state={view} character={character} {...bind(draft, 'devolve')} value={devolve} />
    </CommandDialog>
  );
}
