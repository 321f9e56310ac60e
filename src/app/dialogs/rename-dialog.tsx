import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Refusal } from '../../engine/game';
import { msg, type Phrase } from '../../engine/message';
import { checkName, tidy } from '../../engine/names';
import { gameNamed, type Note } from '../../engine/notes';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Problem } from '../../ui/notices';
import { guardTaps, tapsGuarded } from '../../ui/tap-guard';
import { t, translate } from '../../ui/translate';

interface RenameDialogProps {
  title: Phrase;
  commit(note: Note): Promise<Refusal | undefined>;
  onClose(): void;
}

export function RenameDialog({ title, commit, onClose }: RenameDialogProps): VNode {
  const typed = useSignal<string | undefined>(undefined);
  // The marks that isolate a value are no part of a name.
  const name = typed.value ?? translate(title).replace(/[\u2068\u2069]/g, '');
  const problem = useSignal<Phrase | undefined>(undefined);
  const rename = async (): Promise<void> => {
    // Left as it is, a title of ours goes on following the language.
    if (typed.value === undefined) return onClose();
    const refusal =
      checkName(typed.value, [], msg(/* Ends “Type a name for …”. */ 'the game')) ??
      (await commit(gameNamed({ name: tidy(typed.value) })));
    problem.value = refusal?.reason;
    if (!refusal) onClose();
  };
  return (
    <Dialog
      title={t('Rename the game')}
      onClose={onClose}
      actions={
        <Button kind="main" onPress={() => guardTaps(rename())}>
          {t('Save the name')}
        </Button>
      }
    >
      <Field
        label={t('Name of the game')}
        autofocus
        value={name}
        onChange={(text) => {
          typed.value = text;
        }}
        onEnter={() => tapsGuarded() || guardTaps(rename())}
      />
      <Problem>{problem.value}</Problem>
    </Dialog>
  );
}
