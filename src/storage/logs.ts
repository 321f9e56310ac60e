import { Dexie } from 'dexie';
import type { Entry } from '../engine/entry';
import { database, type GameRow, reading, writing } from './database';

export function logRange(gameId: string): ReturnType<typeof database.entries.toCollection> {
  return database.entries.where('[gameId+seq]').between([gameId, 0], [gameId, Number.MAX_SAFE_INTEGER]);
}

export function readLog(gameId: string): Promise<{ row: GameRow | undefined; entries: Entry[] }> {
  return reading(() =>
    database.transaction('r', database.entries, database.games, async () => {
      const [row, entries] = await Promise.all([database.games.get(gameId), logRange(gameId).toArray()]);
      return { row, entries };
    }),
  );
}

/**
 * Adds whatever the stored log lacks of `entries`, the whole log as this tab knows it. That is one entry
 * as a rule, none on a retry, and all of them after storage was cleared.
 * Writes nothing, and answers "overtaken", if the stored log holds an entry that this tab has not seen.
 */
export function appendToLog(row: GameRow, entries: readonly Entry[]): Promise<'saved' | 'overtaken'> {
  // Every tap comes here, so there is no `await`: Dexie spins microtasks to carry a transaction across each.
  const addAfter = (last: Entry | undefined): Promise<'saved'> | 'overtaken' => {
    if (last && entries[last.seq]?.id !== last.id) return 'overtaken';
    const missing = entries.slice(last ? last.seq + 1 : 0);
    return Dexie.Promise.all([database.entries.bulkAdd(missing), database.games.put(row)]).then(() => 'saved');
  };
  return writing([database.entries, database.games], () => logRange(row.id).last().then(addAfter));
}
