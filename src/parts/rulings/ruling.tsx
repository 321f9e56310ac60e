import type { VNode } from 'preact';
import type { ObjectEntries } from 'valibot';
import type { Draft, DraftValue } from '../../client/draft';
import type { Table } from '../../client/table';
import type { Typed } from '../../engine/game';
import { t } from '../../ui/translate';
import { CommandDialog, type CommandDialogProps } from '../command-dialog';

/** A correction to one thing. Its picks lapse as soon as the tablet moves on. */
export function rulingDraft<Fields extends ObjectEntries>(
  table: Table,
  subject: string,
  fields: Fields,
  asItStands: DraftValue<Fields>,
): Draft<DraftValue<Fields>> {
  return table.draft({ key: `ruling/${subject}`, moment: table.tabletTurn.value, fields, initial: asItStands });
}

export function Ruling<Command extends Typed>(props: Omit<CommandDialogProps<Command>, 'action'>): VNode {
  return <CommandDialog {...props} action={t('Make the ruling')} />;
}
