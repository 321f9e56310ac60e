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
