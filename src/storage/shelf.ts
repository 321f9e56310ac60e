import { ageInBin } from './bin';
import { database, type GameRow, reading, writing } from './database';
import { logRange } from './logs';
import { ROW_TEXTS } from './row-texts';
import { draftsOf, invitationsOf } from './values';

function canBeWorded(phrase: unknown): boolean {
  if (typeof phrase !== 'object' || !phrase) return typeof phrase === 'string';
  if ('items' in phrase) return Array.isArray(phrase.items) && phrase.items.every(canBeWorded);
  const { id, values = {} } = phrase as { id?: unknown; values?: object };
  const isValue = (value: unknown): boolean => typeof value === 'number' || canBeWorded(value);
  return typeof id === 'string' && values !== null && Object.values(values).every(isValue);
}

/** One damaged row must not take the list down with it. The game's next entry writes it afresh. */
function showable(row: GameRow): GameRow {
  const sound = [row.title, row.progress].every(canBeWorded) && Array.isArray(row.players);
  return sound
    ? row
    : { ...row, title: ROW_TEXTS.damaged, progress: ROW_TEXTS.unknownProgress, players: [], playedAt: 0 };
}

/** Every game, the deleted ones too, the last played first. */
export async function listGames(): Promise<GameRow[]> {
  const rows = await reading(() => database.games.toArray());
  return rows.map(showable).sort((a, b) => b.playedAt - a.playedAt);
}

/** Puts a game in the bin, or takes it out again when there is no time of deletion. False if the game is gone. */
export async function setDeleted(id: string, deletedAt: number | undefined): Promise<boolean> {
  return (await writing([database.games], () => database.games.update(id, { deletedAt, overdueAt: undefined }))) > 0;
}

function erase(id: string): Promise<unknown> {
  return Promise.all([
    logRange(id).delete(),
    database.games.delete(id),
    database.values.where('key').startsWithAnyOf(draftsOf(id), invitationsOf(id)).delete(),
  ]);
}

async function inOneWrite(work: () => Promise<unknown>): Promise<void> {
  await writing([database.entries, database.games, database.values], work);
}

export function eraseGame(id: string): Promise<void> {
  return inOneWrite(() => erase(id));
}

async function age(id: string, now: number): Promise<unknown> {
  const change = ageInBin((await database.games.get(id)) ?? {}, now);
  return change && (change === 'erase' ? erase(id) : database.games.update(id, { ...change }));
}

/** Erases the games whose time was up both now and a week or more ago. One reading of the clock never erases. */
export async function emptyOldBin(now: number): Promise<void> {
  const binned = (await listGames()).filter(({ deletedAt }) => deletedAt !== undefined);
  for (const { id } of binned) await inOneWrite(() => age(id, now));
}
