import { Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Phrase } from '../../../../engine';
import { Button, Dialog } from '../../../../ui';
import { whyNot } from '../../rules/forecast';
import { checkCurable } from '../../rules/harm';
import { checkKeeper, present } from '../../rules/people';
import { PickPeople } from '../pickers';
import { type InDialog, type ShelterTable, sendAndClose } from '../table';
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
  const fromPocket = (
    <Button big icon={Eye} onPress={opens(table, { kind: 'look' })}>
      From a pocket
    </Button>
  );
  return (
    <Dialog title="Medicine" size="wide" onClose={onClose} actions={fromPocket}>
      <p>One medicine cures. {medicine === undefined ? 'The books are closed.' : `The store has ${medicine}.`}</p>
      {unwell.length === 0 ? (
        <p class="muted">Nobody inside is Unwell.</p>
      ) : (
        <PickPeople
          label="Who is treated?"
          people={unwell}
          why={(who) => whyNoMedicine(table, who)}
          onPick={(who) => giveMedicine(props, who)}
        />
      )}
    </Dialog>
  );
}
