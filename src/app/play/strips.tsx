import { House, RotateCcw, ScrollText, Share } from 'lucide-preact';
import type { VNode } from 'preact';
import { copyUpTo, playAgain } from '../../table/new-game';
import { Button } from '../../ui/button';
import { exportLog } from '../files/exporting';
import { enterOrTell } from '../opening';
import { go, HOME } from '../routes';
import { followed, type Sitting } from './sitting';

/** Says why this tab cannot play, when it cannot. */
export function ReadOnlyStrip({ sitting }: { sitting: Sitting }): VNode | null {
  const game = followed(sitting);
  if (game.problem) {
    const keepBeginning = (): Promise<void> =>
      enterOrTell(copyUpTo(game, sitting.kit, game.timeline.steps.length - 1, `${game.log.row.title} (recovered)`));
    return (
      <div class="strip strip-problem">
        <p role="alert">
          <b>Read-only.</b> {game.problem.message} This is the game up to there.
          {game.problem.kind === 'newer' && ' Update the app to open all of it.'}
        </p>
        <Button icon={Share} onPress={() => exportLog(game.log)}>
          Export
        </Button>
        <Button onPress={keepBeginning}>Play on in a copy</Button>
      </div>
    );
  }
  if (game.held.value) return null;
  return (
    <div class="strip strip-problem">
      <p role="alert">
        <b>This game is open in another tab.</b> Only one can play it at a time.
      </p>
      <Button kind="outline" onPress={() => game.takeOver()}>
        Take over here
      </Button>
    </div>
  );
}

export function FinishedStrip({ sitting, onChronicle }: { sitting: Sitting; onChronicle(): void }): VNode | null {
  const game = followed(sitting);
  if (!game.log.row.finished) return null;
  return (
    <div class="strip finished-strip">
      <p>The game is over, and kept in the library.</p>
      <Button icon={ScrollText} onPress={onChronicle}>
        Chronicle
      </Button>
      <Button icon={RotateCcw} onPress={() => enterOrTell(playAgain(game, sitting.kit))}>
        Play again
      </Button>
      <Button icon={House} onPress={() => go(HOME)}>
        Home
      </Button>
    </div>
  );
}
