import './packs-page.css';
import { ClipboardPaste, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { msg } from '../../engine/message';
import { packRows, packTrouble, refreshPacks } from '../../host/packs';
import { DAYS_IN_BIN } from '../../storage/bin';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Problem } from '../../ui/notices';
import { Screen } from '../../ui/screen';
import { t } from '../../ui/translate';
import { useDialog } from '../../ui/use-dialog';
import { BackArrow } from '../arrows';
import { GAMES } from '../covers';
import { importFiles, importLink, PasteDialog } from '../files/importing';
import { ImportButton } from '../import-button';
import { Filters, useFilter } from '../library/filters';
import { searchFor } from '../library/search';
import { go, hashOf, type Route, route } from '../routes';
import { type ListedPack, packKitOf } from './listed-pack';
import { PackDialog } from './pack-dialog';
import { startBlankPack } from './pack-editor';
import { PackLine } from './pack-line';

/** The setup or the game that led here, to go back to. */
let origin: Route | undefined;
route.subscribe((at) => {
  if (at.page === 'new' || at.page === 'game') origin = at;
  else if (at.page !== 'packs' && at.page !== 'pack') origin = undefined;
});

const isLive = ({ row }: ListedPack): boolean => row?.deletedAt === undefined;

const SHELVES = [
  { name: msg(/* Which packs to list. */ 'packs::All'), holds: isLive },
  ...GAMES.map(({ id, title }) => ({ name: title, holds: (one: ListedPack) => isLive(one) && one.pack.game === id })),
  { name: msg(/* Which packs to list. */ 'packs::Deleted'), holds: (one: ListedPack) => !isLive(one) },
];

function NewPackDialog({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title={t('A pack for which game?')} onClose={onClose}>
      {GAMES.map(({ id, title, Icon }) => {
        const kit = packKitOf(id);
        return (
          kit && (
            <Button key={id} big icon={Icon} onPress={() => startBlankPack(id, kit)}>
              {title}
            </Button>
          )
        );
      })}
    </Dialog>
  );
}

/** Offers the pack in the address, which then leaves the browser's history. */
export function PackFromLink({ at }: { at: Route }): null {
  useLayoutEffect(() => {
    go({ page: 'packs' }, { replace: true });
    void importLink(hashOf(at));
  }, [at]);
  return null;
}

export function PacksPage(): VNode {
  useLayoutEffect(() => void (packRows.peek() ?? refreshPacks()), []);
  const game = origin?.page === 'new' ? origin.id : undefined;
  const filter = useFilter(1 + GAMES.findIndex(({ id }) => id === game));
  const { shelf, query, most } = filter;
  const [dialog, openDialog, closeDialog] = useDialog<'new' | 'paste'>();
  const [opened, open, close] = useDialog<string>();
  const own = packRows.value?.map((row) => ({ pack: row.pack, row })) ?? [];
  const builtIn = GAMES.flatMap(({ id }) => packKitOf(id)?.builtIn ?? []).map((pack) => ({ pack }));
  const all: ListedPack[] = [...own, ...builtIn];
  const matches = searchFor(query);
  const found = all.filter((one) => SHELVES[shelf]?.holds(one) && matches({ ...one.pack, players: [one.pack.author] }));
  // The built-in packs do not count towards a page, so a few packs of one's own never push any out of sight.
  const ownFound = found.filter(({ row }) => row).length;
  const shown = ownFound > most ? found.slice(0, most) : found;
  const openedPack = all.find(({ pack }) => pack.id === opened);
  const trouble = packTrouble.value;

  return (
    <>
      <header class="top-bar">
        <Button
          kind="ghost"
          icon={BackArrow}
          aria-label={origin ? t('Back') : t('Library')}
          onPress={() => go(origin ?? { page: 'library' })}
        />
        <h1 class="sign">{t(/* Scenarios, casts and cards that are prepared for a game. */ 'Packs')}</h1>
        <Button kind="ghost" icon={ClipboardPaste} onPress={() => openDialog('paste')}>
          {t('Paste a pack')}
        </Button>
        <ImportButton onFiles={importFiles} />
      </header>
      <main class="page-body">
        <Screen
          prompt={<p class="muted">{t('A pack is a scenario, a cast or cards, ready for any table.')}</p>}
          actions={
            <Button kind="main" icon={Plus} onPress={() => openDialog('new')}>
              {t('New pack')}
            </Button>
          }
        >
          <Filters filter={filter} shelves={SHELVES} items={all} searchLabel={t('Find a pack or an author')} />
          <Problem>
            {trouble &&
              msg(
                /* {cause} is a clause, such as “this device has no room left”. */ 'Packs are not saved here: {cause}.',
                { cause: trouble },
              )}
          </Problem>
          {found.length === 0 && (query || shelf === SHELVES.length - 1) && (
            <p class="library-empty muted">
              {query
                ? t('No pack or author has that name.')
                : t('Nothing here. A deleted pack can be restored for {days, plural, one {# day} other {# days}}.', {
                    days: DAYS_IN_BIN,
                  })}
            </p>
          )}
          <div class="scrolls stack">
            <ul
              class="game-lines"
              aria-label={t(/* Scenarios, casts and cards that are prepared for a game. */ 'Packs')}
            >
              {shown.map((one) => (
                <PackLine key={one.pack.id} listed={one} onMore={() => open(one.pack.id)} />
              ))}
            </ul>
            {found.length > shown.length && (
              <Button onPress={filter.showMore}>
                {t('Show more packs ({count, number})', { count: found.length - shown.length })}
              </Button>
            )}
          </div>
        </Screen>
        {openedPack && <PackDialog listed={openedPack} onClose={close} />}
        {dialog === 'new' && <NewPackDialog onClose={closeDialog} />}
        {dialog === 'paste' && <PasteDialog ofPack onClose={closeDialog} />}
      </main>
    </>
  );
}
