import { signal } from '@preact/signals';
import type { GameRow } from '../storage/database';
import { listGames } from '../storage/shelf';

/** Every stored game, the last played first. Undefined until it has been read. */
export const shelf = signal<GameRow[] | undefined>(undefined);

export async function refreshShelf(): Promise<void> {
  shelf.value = await listGames();
}

/** The names of the people in earlier games, newest first, each group once. */
export function earlierGroups(): string[][] {
  const played = (shelf.value ?? []).filter((row) => !row.sample && row.deletedAt === undefined);
  return [...new Map(played.map(({ players }) => [players.toSorted().join('\n'), players])).values()];
}

/** Whether someone in this game has played no earlier game of its kind on this device. A sample is nobody's game. */
export function isNewTable(rows: readonly GameRow[], id: string): boolean {
  const played = rows.filter((row) => !row.sample && row.deletedAt === undefined);
  const own = played.find((row) => row.id === id);
  if (!own) return false;
  const earlier = played.filter(({ game, startedAt }) => game === own.game && startedAt < own.startedAt);
  const known = new Set(earlier.flatMap(({ players }) => players));
  return own.players.some((name) => !known.has(name));
}
