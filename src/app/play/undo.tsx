import { useSignal } from '@preact/signals';
import { Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Typed } from '../../engine/game';
import { labelOf } from '../../engine/history';
import type { Step } from '../../engine/timeline';
import { hosted } from '../../table/live-table';
import type { OpenGame } from '../../table/open-game';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/dialog';
import { announce } from '../../ui/notices';
import { followed, host, type Sitting } from './sitting';

/** Undo is the way out of a broken game, so even its label must not throw. */
function labelIn(game: OpenGame, step: Step<unknown, Typed> | undefined): string | undefined {
  try {
    return step && labelOf(game.rules, step);
  } catch {
    return 'the last step';
  }
}

interface Undoing {
  /** What would be taken back, if anything. */
  label: string | undefined;
  undo(): Promise<void>;
  /** The question that comes before taking back a roll, a draw or a reveal. */
  question: VNode | null;
}

export function useUndo(sitting: Sitting): Undoing {
  const game = followed(sitting);
  const askedOf = useSignal<Step<unknown, Typed> | undefined>(undefined);
  const undo = async (agreed?: Step<unknown, Typed>): Promise<void> => {
    let taken: string | undefined;
    const mayUndo = (): boolean => {
      const step = game.timeline.toUndo('rules');
      const allowed = agreed ? step === agreed : !step?.entry.events.some(game.rules.reveals);
      if (allowed) taken = labelIn(game, step);
      else askedOf.value = step;
      return allowed;
    };
    if ((await hosted(host, game.undo('rules', mayUndo))) && taken) announce(`Took back ${taken}.`);
  };
  const asked = askedOf.value;
  return {
    label: labelIn(game, game.timeline.toUndo('rules')),
    undo: () => undo(),
    question: asked ? (
      <Confirm
        title={`Take back ${labelIn(game, asked)}?`}
        action="Take it back"
        cancel="Keep it"
        onConfirm={() => undo(asked)}
        onClose={() => {
          askedOf.value = undefined;
        }}
      >
        <p>
          It has been seen, so it stays in the history, marked as taken back. Any dice or cards come up the same again.
        </p>
      </Confirm>
    ) : null,
  };
}

export function UndoRedo({ sitting }: { sitting: Sitting }): VNode {
  const { label, undo, question } = useUndo(sitting);
  const { game } = sitting;
  const redoLabel = labelIn(game, game.timeline.toRedo('rules'));
  const redo = async (): Promise<void> => {
    if (await hosted(host, game.redo('rules'))) announce(`Put back ${redoLabel}.`);
  };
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
        onPress={redo}
      >
        <span>Redo</span> <bdi class="muted">{redoLabel}</bdi>
      </Button>
      {question}
    </>
  );
}
