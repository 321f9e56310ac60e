import { useSignal } from '@preact/signals';
import { House, RotateCcw, ScrollText, Share } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg, sentences } from '../../engine/message';
import { Button } from '../../ui/button';
import { rich } from '../../ui/rich';
import { t, translate } from '../../ui/translate';
import { PlayAgainDialog } from '../dialogs/play-again-dialog';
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
          <b>{t('Read-only.')}</b>{' '}
          {translate(
            sentences(
              readOnly.message,
              msg('This is the game up to there.'),
              readOnly.why === 'newer' && msg('Update the app to open all of it.'),
            ),
          )}
        </p>
        <Button icon={Share} onPress={async () => exportLog(await connection.log())}>
          {t(/* A verb, on a button. */ 'Export')}
        </Button>
        <Button onPress={() => enterOrTell(connection.copyReadable())}>{t('Play on in a copy')}</Button>
      </div>
    );
  }
  return (
    <div class="strip strip-problem">
      <p role="alert">
        {rich('<b>This game is open in another tab.</b> This one follows it, but only one can play at a time.')}
      </p>
      <Button kind="outline" onPress={connection.takeOver}>
        {t('Take over here')}
      </Button>
    </div>
  );
}

export function FinishedStrip({ play, onChronicle }: { play: PlayContext; onChronicle(): void }): VNode | null {
  const asking = useSignal(false);
  if (!play.table.frame.value.finished) return null;
  return (
    <div class="strip finished-strip">
      <p>{t('The game is over, and kept in the library.')}</p>
      <Button icon={ScrollText} onPress={onChronicle}>
        {t('Chronicle')}
      </Button>
      <Button icon={RotateCcw} onPress={() => (asking.value = true)}>
        {t('Play again')}
      </Button>
      <Button icon={House} onPress={() => go(HOME)}>
        {t('Home')}
      </Button>
      {asking.value && (
        <PlayAgainDialog
          game={play.cover.id}
          create={play.connection.playAgain}
          onClose={() => (asking.value = false)}
        />
      )}
    </div>
  );
}
