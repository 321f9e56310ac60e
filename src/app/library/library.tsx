import { ClipboardList, Ellipsis, Package, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg } from '../../engine/message';
import { refreshShelf } from '../../host/shelf';
import { DAYS_IN_BIN, daysLeftInBin } from '../../storage/bin';
import type { GameRow } from '../../storage/database';
import { setDeleted } from '../../storage/shelf';
import { Button } from '../../ui/button';
import { Problem, showError } from '../../ui/notices';
import { Screen } from '../../ui/screen';
import { guardTaps } from '../../ui/tap-guard';
import { t, translate } from '../../ui/translate';
import { useDialog } from '../../ui/use-dialog';
import { PlayStoredAgain } from '../dialogs/play-again-dialog';
import { importFiles } from '../files/importing';
import { GameLine, titleId } from '../game-line';
import { HomeButton } from '../home-button';
import { ImportButton } from '../import-button';
import { ChooseGames } from '../report/choose-games';
import { go } from '../routes';
import { useShelf } from '../use-shelf';
import { BackUpButton, BackupStrip } from './backing-up';
import { Filters, useFilter } from './filters';
import { Safekeeping } from './safekeeping';
import { searchFor } from './search';
import { StoredGameDialog } from './stored-game-dialog';

const SHELVES = [
  {
    name: msg(/* Which games to list. */ 'games::All'),
    holds: (row: GameRow) => row.deletedAt === undefined,
    empty: msg('No games yet. Every game that you start or import is kept here, running or finished.'),
  },
  {
    name: msg(/* Which games to list. */ 'games::Running'),
    holds: (row: GameRow) => row.deletedAt === undefined && !row.finished,
    empty: msg('No game is running. Start one from home.'),
  },
  {
    name: msg(/* Which games to list. */ 'games::Finished'),
    holds: (row: GameRow) => row.deletedAt === undefined && row.finished,
    empty: msg('No game has ended yet. One that does gets a chronicle to keep.'),
  },
  {
    name: msg(/* Which games to list. */ 'games::Deleted'),
    holds: (row: GameRow) => row.deletedAt !== undefined,
    empty: msg('Nothing here. A deleted game can be restored for {days, plural, one {# day} other {# days}}.', {
      days: DAYS_IN_BIN,
    }),
  },
] as const;

async function takeOutOfBin({ id }: GameRow): Promise<void> {
  if (!(await setDeleted(id, undefined)))
    showError(msg('That game has been erased. Only an export or a backup can bring it back.'));
  await refreshShelf();
}

function StoredGame({ row, onMore, onAgain }: { row: GameRow; onMore(): void; onAgain(): void }): VNode {
  const about = { 'aria-describedby': titleId(row) };
  const more = (
    <Button
      {...about}
      kind="ghost"
      icon={Ellipsis}
      aria-label={t(/* Opens what else can be done with a game. */ 'game::More')}
      onPress={onMore}
    />
  );
  if (row.deletedAt !== undefined) {
    return (
      <GameLine
        row={row}
        when={t('{days, plural, one {# day} other {# days}} left', { days: daysLeftInBin(row, Date.now()) })}
      >
        <Button {...about} onPress={() => guardTaps(takeOutOfBin(row))}>
          {t(/* Brings a deleted game back. */ 'game::Restore')}
        </Button>
        {more}
      </GameLine>
    );
  }
  return (
    <GameLine row={row}>
      {row.finished && (
        <Button {...about} icon={RotateCcw} onPress={onAgain}>
          {t('Play again')}
        </Button>
      )}
      <Button {...about} onPress={() => go({ page: 'game', id: row.id })}>
        {row.finished ? t(/* Opens a finished game. */ 'game::Open') : t('game::Resume')}
      </Button>
      {more}
    </GameLine>
  );
}

export function Library(): VNode {
  const { rows, problem } = useShelf();
  const filter = useFilter();
  const { query, most } = filter;
  const shelf = SHELVES[filter.shelf] ?? SHELVES[0];
  const matches = searchFor(query);
  const found = rows?.filter((row) => shelf.holds(row) && matches(row));
  const reportable = found?.filter((row) => row.deletedAt === undefined) ?? [];
  const [dialog, openDialog, closeDialog] = useDialog<'report'>();
  const [again, askAgain, closeAgain] = useDialog<GameRow>();
  const [opened, open, close] = useDialog<string>();
  const openedRow = rows?.find((row) => row.id === opened);

  return (
    <>
      <header class="top-bar">
        <HomeButton />
        <h1 class="sign">{t('Library')}</h1>
        <Button icon={Package} onPress={() => go({ page: 'packs' })}>
          {t(/* Scenarios, casts and cards that are prepared for a game. */ 'Packs')}
        </Button>
        <ImportButton onFiles={importFiles} />
      </header>
      <main class="page-body">
        <BackupStrip />
        <Screen
          prompt={<Safekeeping />}
          actions={
            <>
              {reportable.length > 0 && (
                <Button big icon={ClipboardList} onPress={() => openDialog('report')}>
                  {t('Playtest report')}
                </Button>
              )}
              <BackUpButton />
            </>
          }
        >
          <Filters filter={filter} shelves={SHELVES} items={rows} searchLabel={t('Find a game or a player')} />
          <Problem>{problem}</Problem>
          {found?.length === 0 && (
            <p class="library-empty muted">{query ? t('No game or player has that name.') : translate(shelf.empty)}</p>
          )}
          <div class="scrolls stack">
            <ul class="game-lines" aria-label={t('Games')}>
              {found?.slice(0, most).map((row) => (
                <StoredGame key={row.id} row={row} onMore={() => open(row.id)} onAgain={() => askAgain(row)} />
              ))}
            </ul>
            {found && found.length > most && (
              <Button onPress={filter.showMore}>
                {t('Show older games ({count, number})', { count: found.length - most })}
              </Button>
            )}
          </div>
        </Screen>
        {dialog && <ChooseGames rows={reportable} onClose={closeDialog} />}
        {openedRow && <StoredGameDialog row={openedRow} onClose={close} />}
        {again && <PlayStoredAgain row={again} onClose={closeAgain} />}
      </main>
    </>
  );
}
