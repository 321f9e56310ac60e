import { useSignal } from '@preact/signals';
import { Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { runCommit } from '../../client/table';
import type { Undoable } from '../../engine/connection';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/dialog';
import { translate } from '../../ui/translate';
import { feedback, type InPlayProps, type PlayContext } from './play-context';

interface Undoing {
  /** What would be taken back, if anything. */
  label: string | undefined;
  undo(): Promise<unknown>;
  /** The question that comes before taking back a roll, a draw or a look. */
  question: VNode | null;
}

export function useUndo({ connection }: PlayContext): Undoing {
  const askedOf = useSignal<Undoable | undefined>(undefined);
  const undoOrAsk = async (): ReturnType<typeof connection.undo> => {
    const refusal = await connection.undo('rules');
    if (refusal?.refused !== 'ask-first') return refusal;
    askedOf.value = connection.frame.peek().undo;
    return undefined;
  };
  const asked = askedOf.value;
  return {
    label: translate(connection.frame.value.undo?.label),
    undo: () => runCommit(feedback, undoOrAsk()),
    question: asked ? (
      <Confirm
        title={`Take back ${translate(asked.label)}?`}
        action="Take it back"
        cancel="Keep it"
        onConfirm={() => runCommit(feedback, connection.undo('rules', asked.seq))}
        onClose={() => {
          askedOf.value = undefined;
        }}
      >
        <p>
          It has been seen, so it stays in the history, marked as taken back.
          {asked.reveals === 'chance' && ' Any dice or cards come up the same again.'}
        </p>
      </Confirm>
    ) : null,
  };
}

export function UndoRedo({ play }: InPlayProps): VNode {
  const { label, undo, question } = useUndo(play);
  const { connection } = play;
  const redoLabel = translate(connection.frame.value.redo?.label);
  // The labels give way first when the bar is narrow. Redo keeps its place, so that a second tap on Undo is an undo.
  return (
    <>
      <Button
        quick
        class="undo"
        kind={label ? 'plain' : 'ghost'}
        icon={Undo2}
        blocked={label ? undefined : 'There is nothing to undo.'}
        onPress={undo}
      >
        <b>Undo</b> <bdi class="muted">{label}</bdi>
      </Button>
      <Button
        quick
        class="redo"
        kind="ghost"
        icon={Redo2}
        blocked={redoLabel ? undefined : 'There is nothing to redo.'}
        onPress={() => runCommit(feedback, connection.redo('rules'))}
      >
        <span>Redo</span> <bdi class="muted">{redoLabel}</bdi>
      </Button>
      {question}
    </>
  );
}
