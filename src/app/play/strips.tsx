import { House, RotateCcw, ScrollText, Share } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../ui/button';
import { translate } from '../../ui/translate';
import { exportLog } from '../files/exporting';
import { enterOrTell } from '../opening';
import { go, HOME } from '../routes';
import type { InPlayProps, PlayContext } from './play-context';

/** Says why this tab cannot play, when it cannot. */
export function ReadOnlyStrip({ play: { connection } }: InPlayProps): VNode | null {
  const { readOnly } = connection.frame.value;
  if (!readOnly) return null;
  if ('message' in readOnly) {
    return (
      <div class="strip strip-problem">
        <p role="alert">
          <b>Read-only.</b> {translate(readOnly.message)} This is the game up to there.
          {readOnly.why === 'newer' && ' Update the app to open all of it.'}
        </p>
        <Button icon={Share} onPress={async () => exportLog(await connection.log())}>
          Export
        </Button>
        <Button onPress={() => enterOrTell(connection.copyReadable())}>Play on in a copy</Button>
      </div>
    );
  }
  return (
    <div class="strip strip-problem">
      <p role="alert">
        <b>This game is open in another tab.</b> This one follows it, but only one can play at a time.
      </p>
      <Button kind="outline" onPress={connection.takeOver}>
        Take over here
      </Button>
    </div>
  );
}

export function FinishedStrip({ play, onChronicle }: { play: PlayContext; onChronicle(): void }): VNode | null {
  if (!play.table.frame.value.finished) return null;
  return (
    <div class="strip finished-strip">
      <p>The game is over, and kept in the library.</p>
      <Button icon={ScrollText} onPress={onChronicle}>
        Chronicle
      </Button>
      <Button icon={RotateCcw} onPress={() => enterOrTell(play.connection.playAgain())}>
        Play again
      </Button>
      <Button icon={House} onPress={() => go(HOME)}>
        Home
      </Button>
    </div>
  );
}
