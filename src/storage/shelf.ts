import { database, type GameRow, reconnecting } from './database';
import { logRange } from './logs';
import { draftsOf } from './values';

export const DAYS_IN_BIN = 30;
const DAY_MS = 86_400_000;

/** One damaged row must not take the list down with it. The game's next entry writes it afresh. */
function showable(row: GameRow): GameRow {
  const sound = [row.title, row.progress].every((text) => typeof text === 'string') && Array.isArray(row.players);
  return sound ? row : { ...row, title: 'A damaged game', progress: 'Open it to see', players: [], playedAt: 0 };
}

/** Every game, the deleted ones too, the last played first. */
export async function listGames(): Promise<GameRow[]> {
  const rows = await reconnecting(() => database.games.toArray());
  return rows.map(showable).sort((a, b) => b.playedAt - a.playedAt);
}

export function copiesOf(origin: string): Promise<GameRow[]> {
  return reconnecting(() => database.games.where({ origin }).toArray());
}

/** Puts a game in the bin, or takes it out again when there is no time of deletion. */
export async function setDeleted(id: string, deletedAt: number | undefined): Promise<void> {
  await reconnecting(() => database.games.update(id, { deletedAt }));
}

export function daysLeftInBin(deletedAt: number, now: number): number {
  return Math.min(DAYS_IN_BIN, Math.ceil(DAYS_IN_BIN - (now - deletedAt) / DAY_MS));
}

export async function eraseGame(id: string): Promise<void> {
  await reconnecting(() =>
    database.transaction('rw', database.entries, database.games, database.values, () =>
      Promise.all([
        logRange(id).delete(),
        database.games.delete(id),
        database.values.where('key').startsWith(draftsOf(id)).delete(),
      ]),
    ),
  );
}

export async function emptyOldBin(now: number): Promise<void> {
  for (const { id, deletedAt } of await listGames()) {
    if (deletedAt !== undefined && daysLeftInBin(deletedAt, now) <= 0) await eraseGame(id);
  }
}
