import { type Entry, randomId } from '../engine/entry';
import type { GameLog } from './saver';

export function rehomed(entries: readonly Entry[], gameId: string): Entry[] {
  return entries.map((entry) => ({ ...entry, gameId }));
}

/** The same log as a game of its own. */
export function copyOf({ row, entries }: GameLog): GameLog {
  const id = randomId();
  return { row: { ...row, id }, entries: rehomed(entries, id) };
}
