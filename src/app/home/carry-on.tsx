import { ClipboardPaste, LibraryBig } from 'lucide-preact';
import type { VNode } from 'preact';
import { isInstallable } from '../../platform/install';
import { Button } from '../../ui/button';
import { Problem } from '../../ui/notices';
import { rich } from '../../ui/rich';
import { t } from '../../ui/translate';
import type { HomeDialogName } from '../dialogs/home-dialog';
import { GameLine, titleId } from '../game-line';
import { go } from '../routes';
import { useShelf } from '../use-shelf';

const MOST_SHOWN = 6;

function NoGames(): VNode {
  return (
    <div class="panel no-games">
      <p>
        {rich(
          '<b>New here?</b> “Learn to play” leads you through a short game, where nothing can go wrong. Games in progress wait here.',
        )}
      </p>
      {isInstallable() && (
        <p class="muted">
          {rich('<b>On a tablet, install first.</b> Games begun in a browser tab may not show in the installed app.')}
        </p>
      )}
    </div>
  );
}

export function CarryOn({ onOpen }: { onOpen(name: HomeDialogName): void }): VNode {
  const { rows, problem } = useShelf();
  const running = rows?.filter((row) => !row.finished && row.deletedAt === undefined);
  return (
    <section class="carry-on" aria-label={t(/* Heads the games in progress. */ 'Carry on')}>
      <div class="carry-on-head">
        <h2 class="eyebrow">{t(/* Heads the games in progress. */ 'Carry on')}</h2>
        <Button kind="ghost" icon={ClipboardPaste} onPress={() => onOpen({ is: 'paste' })}>
          {t('Paste a game')}
        </Button>
        <Button kind="ghost" icon={LibraryBig} onPress={() => go({ page: 'library' })}>
          {t(/* Where all stored games are. */ 'Library')}
        </Button>
      </div>
      <Problem>{problem}</Problem>
      {running?.length === 0 && <NoGames />}
      <ul class="game-lines scrolls">
        {running?.slice(0, MOST_SHOWN).map((row) => (
          <GameLine key={row.id} row={row}>
            <Button aria-describedby={titleId(row)} onPress={() => go({ page: 'game', id: row.id })}>
              {t(/* Goes back into a stored game. */ 'game::Resume')}
            </Button>
          </GameLine>
        ))}
      </ul>
    </section>
  );
}
