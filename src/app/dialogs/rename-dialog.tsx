import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Refusal } from '../../engine/game';
import type { Phrase } from '../../engine/message';
import { checkName, tidy } from '../../engine/names';
import { gameNamed, type Note } from '../../engine/notes';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Problem } from '../../ui/notices';
import { guardTaps, tapsGuarded } from '../../ui/tap-guard';

interface RenameDialogProps {
  title: string;
  commit(note: Note): Promise<Refusal | undefined>;
  onClose(): void;
}

export function RenameDialog({ title, commit, onClose }: RenameDialogProps): VNode {
  const name = useSignal(title);
  const problem = useSignal<Phrase | undefined>(undefined);
  const rename = async (): Promise<void> => {
    const refusal = checkName(name.value, [], 'the game') ?? (await commit(gameNamed({ name: tidy(name.value) })));
    problem.value = refusal?.reason;
    if (!refusal) onClose();
  };
  return (
    <Dialog
      title="Rename the game"
      onClose={onClose}
      actions={
        <Button kind="main" onPress={() => guardTaps(rename())}>
          Save the name
        </Button>
      }
    >
      <Field
        label="Name of the game"
        autofocus
        value={name.value}
        onChange={(text) => {
          name.value = text;
        }}
        onEnter={() => tapsGuarded() || guardTaps(rename())}
      />
      <Problem>{problem.value}</Problem>
    </Dialog>
  );
}
