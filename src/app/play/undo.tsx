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
  redo(): Promise<unknown>;
  /** The question that comes before taking back a roll, a draw or a look, and before any step while phones are in play. */
  question: VNode | null;
}

type Way = 'undo' | 'redo';

const PHONES = msg('Any private moves made on phones since then go back too, and their owners are told.');

export function useUndo({ connection }: PlayContext): Undoing {
  const askedOf = useSignal<(Undoable & { way: Way; phones: boolean }) | undefined>(undefined);
  const goOrAsk = async (way: Way): ReturnType<typeof connection.undo> => {
    const refusal = await connection[way]('rules');
    const phones = refusal?.refused === 'ask-phones';
    if (!phones && refusal?.refused !== 'ask-first') return refusal;
    const step = connection.frame.peek()[way];
    askedOf.value = step && { ...step, way, phones };
    return undefined;
  };
  const asked = askedOf.value;
  const undoing = asked?.way === 'undo';
  return {
    label: connection.frame.value.undo?.label,
    undo: () => runCommit(feedback, goOrAsk('undo')),
    redo: () => runCommit(feedback, goOrAsk('redo')),
    question: asked ? (
      <Confirm
        title={
          undoing
            ? t(/* {step} is a label that also follows “Undo”. */ 'Take back {step}?', { step: asked.label })
            : t(/* {step} is a label that also follows “Redo”. */ 'Put back {step}?', { step: asked.label })
        }
        action={undoing ? t(/* Undoes a step. */ 'Take it back') : t(/* Redoes a step. */ 'redo::Put it back')}
        cancel={undoing ? t(/* Does not undo the step. */ 'undo::Keep it') : undefined}
        onConfirm={() => runCommit(feedback, connection[asked.way]('rules', asked.seq))}
        onClose={() => {
          askedOf.value = undefined;
        }}
      >
        <p>
          {translate(
            sentences(
              undoing && asked.reveals && msg('It has been seen, so it stays in the history, marked as taken back.'),
              undoing && asked.reveals === 'chance' && msg('Any dice or cards come up the same again.'),
              asked.phones && PHONES,
            ),
          )}
        </p>
      </Confirm>
    ) : null,
  };
}

export function UndoRedo({ play }: InPlayProps): VNode {
  const { label, undo, redo, question } = useUndo(play);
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
        onPress={redo}
      >
        <span>{t(/* On a button. The name of a step follows. */ 'Redo')}</span> <bdi class="muted">{redoLabel}</bdi>
      </Button>
      {question}
    </>
  );
}
