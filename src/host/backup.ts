import { readLog } from '../storage/logs';
import { readKeepsakes, readPackRows } from '../storage/packs';
import { backupTexts, type Save } from '../storage/save-file';
import { listGames } from '../storage/shelf';
import { unsaved } from './saver';
import { asTyped } from './uncut-packs';

/** Every game and pack that is not deleted, the unsaved games too, and any cards for `games` that are in no pack. */
export async function backUpEverything(
  games: readonly string[],
  onProgress?: (done: number, total: number) => void,
): Promise<string[]> {
  const saves = new Map<string, Save>();
  const rows = (await listGames()).filter(({ deletedAt }) => deletedAt === undefined);
  for (const { id, game } of rows) {
    saves.set(id, { game, entries: (await readLog(id)).entries });
    onProgress?.(saves.size, rows.length);
  }
  for (const [id, { row, entries }] of unsaved.peek()) saves.set(id, { game: row.game, entries });
  const kept = Object.entries(await readKeepsakes()).filter(([game, items]) => games.includes(game) && items.length);
  const packs = (await readPackRows())
    .filter(({ deletedAt }) => deletedAt === undefined)
    .map((row) => ({ ...asTyped(row.pack, row), ownCards: row.ownCards || undefined }));
  return backupTexts({ saves: [...saves.values()], keepsakes: Object.fromEntries(kept), packs });
}
