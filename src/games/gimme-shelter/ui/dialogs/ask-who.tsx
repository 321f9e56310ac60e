import type { VNode } from 'preact';
import { sendAndClose } from '../../../../client/table';
import type { Phrase } from '../../../../engine';
import { Dialog } from '../../../../ui';
import { whyNot } from '../../rules/forecast';
import type { Command } from '../../rules/game';
import { type Known, present } from '../../rules/people';
import { PickPeople } from '../pickers';
import { type OpenDialogProps, openDialog } from './open-dialog';

interface AskWhoProps extends OpenDialogProps {
  title: string;
  question: string;
  /** Whom to offer. The default is everyone alive inside. */
  among?: readonly Known[];
  why?(id: string): Phrase | undefined;
  /** What a tap on a name sends. Without it, the same dialog goes on with that person as its `who`. */
  command?(id: string): Command;
}

export function AskWho({ title, question, among, why, command, ...props }: AskWhoProps): VNode {
  const view = props.table.view.value;
  return (
    <Dialog title={title} size="wide" onClose={props.onClose}>
      <PickPeople
        label={question}
        people={among ?? present(view)}
        why={command ? (who) => whyNot(view, command(who)) : why}
        onPick={(who) => (command ? sendAndClose(props, command(who)) : openDialog(props.table).set({ who }))}
      />
    </Dialog>
  );
}
