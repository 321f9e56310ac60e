import { Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import { sendAndClose } from '../../../../client/table';
import type { Phrase } from '../../../../engine';
import { Button, Dialog, t } from '../../../../ui';
import { whyNot } from '../../rules/forecast';
import { checkCurable } from '../../rules/harm';
import { checkKeeper, present } from '../../rules/people';
import { PickPeople } from '../pickers';
import type { InDialog, ShelterTable } from '../table';
import { type OpenDialogProps, opens } from './open-dialog';

export function whyNoMedicine(table: ShelterTable, who: string): Phrase | undefined {
  const view = table.view.value;
  if (view.options.closedBooks) return (checkCurable(view, who) ?? checkKeeper(view))?.reason;
  return whyNot(view, { type: 'treat', who });
}

/** Under closed books only the controller knows whether there is any, so the tablet goes to them. */
export function giveMedicine(props: InDialog, who: string): unknown {
  const { options, control } = props.table.view.value;
  if (options.closedBooks) return opens(props.table, { kind: 'look', who: control.who, to: who })();
  return sendAndClose(props, { type: 'treat', who });
}

export function Medicine(props: OpenDialogProps): VNode {
  const { table, onClose } = props;
  const view = table.view.value;
  const unwell = present(view).filter(({ health }) => health === 'unwell');
  const { medicine } = view.store;
  const { tokens } = view.options;
  const stock =
    medicine === undefined
      ? t('The books are closed.')
      : t(/* Doses of medicine. */ 'The store has {count}.', { count: medicine });
  const fromPocket = !tokens && (
    <Button big icon={Eye} onPress={opens(table, { kind: 'look' })}>
      {t('From a pocket')}
    </Button>
  );
  return (
    <Dialog title={t('Medicine')} size="wide" onClose={onClose} actions={fromPocket}>
      <p>
        {t('One medicine cures.')} {tokens ? t('Its token leaves the game.') : stock}
      </p>
      {unwell.length === 0 ? (
        <p class="muted">{t('Nobody inside is Unwell.')}</p>
      ) : (
        <PickPeople
          label={t('Who is treated?')}
          people={unwell}
          why={(who) => whyNoMedicine(table, who)}
          onPick={(who) => giveMedicine(props, who)}
        />
      )}
    </Dialog>
  );
}
