import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { runCommit } from '../../client/table';
import type { Undoable } from '../../engine/connection';
import { msg, type Phrase, sentences } from '../../engine/message';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/dialog';
import { t, translate } from '../../ui/translate';
import { RedoArrow, UndoArrow } from '../arrows';
import { feedback, type InPlayProps, type PlayContext } from './play-context';

interface Undoing {
  /** What would be taken back, if anything. */
  label: Phrase | undefined;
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
    label: connection.frame.value.undo?.label,
    undo: () => runCommit(feedback, undoOrAsk()),
    question: asked ? (
      <Confirm
        title={t(/* {step} is a label that also follows “Undo”. */ 'Take back {step}?', { step: asked.label })}
        action={t(/* Undoes a step. */ 'Take it back')}
        cancel={t(/* Does not undo the step. */ 'undo::Keep it')}
        onConfirm={() => runCommit(feedback, connection.undo('rules', asked.seq))}
        onClose={() => {
          askedOf.value = undefined;
        }}
      >
        <p>
          {translate(
            sentences(
              msg('It has been seen, so it stays in the history, marked as taken back.'),
              asked.reveals === 'chance' && msg('Any dice or cards come up the same again.'),
            ),
          )}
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
        icon={UndoArrow}
        blocked={label ? undefined : msg('There is nothing to undo.')}
        onPress={undo}
      >
        <b>{t(/* On a button. The name of a step follows. */ 'Undo')}</b> <bdi class="muted">{translate(label)}</bdi>
      </Button>
      <Button
        quick
        class="redo"
        kind="ghost"
        icon={RedoArrow}
        blocked={redoLabel ? undefined : msg('There is nothing to redo.')}
        onPress={() => runCommit(feedback, connection.redo('rules'))}
      >
        <span>{t(/* On a button. The name of a step follows. */ 'Redo')}</span> <bdi class="muted">{redoLabel}</bdi>
      </Button>
      {question}
    </>
  );
}
