import { signal } from '@preact/signals';
import type { GameRow } from '../storage/database';
import { listGames } from '../storage/shelf';

/** Every stored game, the last played first. Undefined until it has been read. */
export const shelf = signal<GameRow[] | undefined>(undefined);

export async function refreshShelf(): Promise<void> {
  shelf.value = await listGames();
}

const groupKey = (names: readonly string[]): string => names.toSorted().join('\n');

const played = (): GameRow[] => (shelf.value ?? []).filter((row) => !row.sample && row.deletedAt === undefined);

export function latestGameOf(group: readonly string[], game: string): GameRow | undefined {
  return played().find((row) => row.game === game && groupKey(row.players) === groupKey(group));
}

/** The names of the people in earlier games, newest first, each group once. */
export function earlierGroups(): string[][] {
  return [...new Map(played().map(({ players }) => [groupKey(players), players])).values()];
}
