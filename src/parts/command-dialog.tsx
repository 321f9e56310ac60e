import './command-dialog.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Draft } from '../client/draft';
import type { Table } from '../client/table';
import type { Typed } from '../engine/game';
import type { Phrase } from '../engine/message';
import { Button } from '../ui/button';
import { Dialog, type DialogProps } from '../ui/dialog';
import { Problem } from '../ui/notices';
import { t } from '../ui/translate';
import { useAttempt } from './use-attempt';

export interface CommandDialogProps<Command extends Typed> extends DialogProps {
  table: Table<Command>;
  /** What the main button does. */
  action: string;
  /** They make one entry. A `false` is left out, so that each can hang on an edit: `edits.name !== undefined && …`. */
  commands: Command | (Command | false)[];
  /** Why the main button cannot be used yet. */
  blocked?: Phrase;
  /** A grave consequence, shown before the tap. */
  warning?: string;
  /** What the dialog edits. Sending clears it; closing drops its picks and keeps its typed text. */
  draft?: Pick<Draft<object>, 'edits' | 'dropPicks' | 'clear'>;
  /** Called once the commands are in the log, before the dialog closes. */
  onDone?(): void;
}

/** A dialog that ends in one entry. A refusal stays in it, with everything that was typed. */
export function CommandDialog<Command extends Typed>(props: CommandDialogProps<Command>): VNode {
  const { table, action, commands, blocked, warning, draft, onDone, onClose, actions, children, ...dialog } = props;
  const { problem, send } = useAttempt(table, [commands].flat().filter(Boolean) as Command[]);
  const edited = draft !== undefined && Object.keys(draft.edits).length > 0;
  const [leftOver, setLeftOver] = useState(edited);
  const commit = async (): Promise<void> => {
    if (!(await send())) return;
    draft?.clear();
    onDone?.();
    onClose();
  };
  const close = (): void => {
    draft?.dropPicks();
    onClose();
  };
  const discard = (): void => {
    draft?.clear();
    setLeftOver(false);
  };
  return (
    <Dialog
      {...dialog}
      onClose={close}
      actions={
        <>
          <div class="command-problem">
            <Problem>{problem}</Problem>
            {warning && (
              <p role="status" class="harm">
                <b>{warning}</b>
              </p>
            )}
          </div>
          {actions}
          <Button kind="main" blocked={blocked} onPress={commit}>
            {action}
          </Button>
        </>
      }
    >
      {leftOver && edited && (
        <div class="command-unsent">
          <p role="status">{t('Some of this was filled in earlier, and never sent.')}</p>
          <Button onPress={discard}>{t('Discard it')}</Button>
        </div>
      )}
      {children}
    </Dialog>
  );
}
