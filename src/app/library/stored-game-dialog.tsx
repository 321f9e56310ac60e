import { useSignal } from '@preact/signals';
import { PackagePlus, Pencil, RotateCcw, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Refusal } from '../../engine/game';
import { listed } from '../../engine/message';
import type { Note } from '../../engine/notes';
import { findLog, type GameLog } from '../../host/saver';
import { refreshShelf } from '../../host/shelf';
import type { GameKit } from '../../parts/kit';
import { DAYS_IN_BIN } from '../../storage/bin';
import type { GameRow } from '../../storage/database';
import { eraseGame, setDeleted } from '../../storage/shelf';
import { Button } from '../../ui/button';
import { Confirm, Dialog } from '../../ui/dialog';
import { confirmDone } from '../../ui/notices';
import { rich } from '../../ui/rich';
import { t, translate } from '../../ui/translate';
import { useDialog } from '../../ui/use-dialog';
import { clockTime, dayOf } from '../../ui/when';
import { PlayStoredAgain } from '../dialogs/play-again-dialog';
import { RenameDialog } from '../dialogs/rename-dialog';
import { ExportWays } from '../files/exporting';
import { kits } from '../kits';
import { withStored } from '../opening';
import { keepAsPack } from '../packs/keep-as-pack';

async function keepStored(kit: GameKit, id: string): Promise<void> {
  const log = await findLog(id);
  if (log) await keepAsPack(kit, log);
}

export function StoredGameDialog({ row, onClose }: { row: GameRow; onClose(): void }): VNode {
  const [asking, ask, dismiss] = useDialog<'rename' | 'erase' | 'again'>();
  const kit = kits.value[row.game];
  // Read ahead, since a share sheet opens only straight after a tap.
  const log = useSignal<GameLog | undefined>(undefined);
  useEffect(() => {
    void findLog(row.id).then((found) => (log.value = found));
  }, [row, log]);

  const rename = async (note: Note): Promise<Refusal | undefined> => {
    const refusal = await withStored(row.id, (game) => game.note(note));
    await refreshShelf();
    return refusal;
  };
  const remove = async (): Promise<void> => {
    onClose();
    await setDeleted(row.id, Date.now());
    await refreshShelf();
    confirmDone(
      t('Deleted. It waits under “Deleted” for {days, plural, one {# day} other {# days}}.', { days: DAYS_IN_BIN }),
    );
  };

  return (
    <Dialog title={translate(row.title)} onClose={onClose}>
      <p>
        {rich(
          /* {progress} is how far the game has got, such as “Day 3”. */ '<b>{progress}.</b> Begun on {date} at {time}, by {players}.',
          {
            progress: row.progress,
            date: dayOf(row.startedAt),
            time: clockTime(row.startedAt),
            players: <bdi>{translate(listed(row.players))}</bdi>,
          },
        )}
      </p>
      {row.deletedAt === undefined && (
        <div class="tiles">
          <Button icon={Pencil} onPress={() => ask('rename')}>
            {t(/* A verb, on a button. */ 'Rename')}
          </Button>
          <Button icon={RotateCcw} onPress={() => ask('again')}>
            {t('Play again')}
          </Button>
          {kit?.packs && (
            <Button icon={PackagePlus} onPress={() => keepStored(kit, row.id)}>
              {t('Keep as a pack')}
            </Button>
          )}
        </div>
      )}
      {log.value && <ExportWays log={log.value} />}
      <Button kind="grave" icon={Trash2} onPress={row.deletedAt === undefined ? remove : () => ask('erase')}>
        {row.deletedAt === undefined ? t(/* A verb, on a button. */ 'Delete') : t('Erase for good')}
      </Button>
      {asking === 'rename' && <RenameDialog title={row.title} commit={rename} onClose={dismiss} />}
      {asking === 'again' && <PlayStoredAgain row={row} onClose={dismiss} />}
      {asking === 'erase' && (
        <Confirm
          title={t('Erase for good?')}
          action={t(/* “It” is a game. */ 'Erase it')}
          onConfirm={() => eraseGame(row.id).then(refreshShelf)}
          onClose={dismiss}
        >
          <p>{t('Only an export or a backup could bring this game back.')}</p>
        </Confirm>
      )}
    </Dialog>
  );
}
