import type { ComponentChildren, VNode } from 'preact';
import { PrivateLook } from '../../../../parts/private-look';
import { useAttempt } from '../../../../parts/use-attempt';
import { Button, Problem, t, translate } from '../../../../ui';
import type { Command } from '../../rules/game';
import { namesOf } from '../../rules/people';
import type { View } from '../../rules/view';
import type { AtTable, InDialog } from '../table';

interface ShelterLookProps extends InDialog {
  /** Who takes the tablet. It shows the first one's view. */
  who: readonly string[];
  /** `done` ends the look after a command of its own has been committed. */
  secret(view: View, kept: boolean, done: () => void): ComponentChildren;
  /** What handing the tablet back commits. If it is missing or refused, a look with no moves is recorded. */
  record?(): Command;
}

export function ShelterLook({ table, onClose, who, secret, record }: ShelterLookProps): VNode {
  const [player = ''] = who;
  return (
    <PrivateLook
      table={table}
      player={player}
      name={translate(namesOf(table.view.value, who, 3))}
      onReturn={(): Command[] => [...(record ? [record()] : []), { type: 'look', who: player }]}
      onClose={onClose}
      secret={(view, kept, done) => <div class="stack gs-private">{secret(view, kept, done)}</div>}
    />
  );
}

/** Buttons inside a reveal need a free hand. */
export function LetGoHint(): VNode {
  return <p class="muted">{t('To do anything here, let go and tap “Show without holding”.')}</p>;
}

interface PrivateSubmitProps extends AtTable {
  command: Command;
  kept: boolean;
  done(): void;
  children: string;
}

/** Ends a look with a command. A refusal may tell a secret, so it is shown here and covered with the rest. */
export function PrivateSubmit({ table, command, kept, done, children }: PrivateSubmitProps): VNode {
  const { problem, send } = useAttempt(table, command);
  if (!kept) return <LetGoHint />;
  return (
    <>
      <Problem>{problem}</Problem>
      <Button big kind="outline" onPress={async () => (await send()) && done()}>
        {children}
      </Button>
    </>
  );
}

export function NothingLeft(): VNode {
  return <p class="stack gs-beyond gs-lead">{t('There is nothing here any more. Hand the tablet back.')}</p>;
}
