import { readLog } from '../storage/logs';
import { backupTexts, type Save } from '../storage/save-file';
import { listGames } from '../storage/shelf';
import { keepsakes } from './device';
import { unsaved } from './saver';

/** Every game that is not deleted, the unsaved ones too, and what the group keeps for each of `games`. */
export async function backUpEverything(games: readonly string[]): Promise<string[]> {
  const saves = new Map<string, Save>();
  for (const { id, game, deletedAt } of await listGames()) {
    if (deletedAt === undefined) saves.set(id, { game, entries: (await readLog(id)).entries });
  }
  for (const [id, { row, entries }] of unsaved.peek()) saves.set(id, { game: row.game, entries });
  const kept = games.map((game) => [game, keepsakes(game).peek()] as const).filter(([, items]) => items.length);
  return backupTexts({ saves: [...saves.values()], keepsakes: Object.fromEntries(kept) });
}
