import { database, reading, type ValueRow, writing } from './database';

export function readValues(prefix: string): Promise<ValueRow[]> {
  return reading(() => database.values.where('key').startsWith(prefix).toArray());
}

export async function writeValue(key: string, value: unknown): Promise<void> {
  await writing([database.values], () => database.values.put({ key, value }));
}

export async function deleteValues(prefix: string): Promise<void> {
  await writing([database.values], () => database.values.where('key').startsWith(prefix).delete());
}

/** Where the drafts of one game are kept. */
export function draftsOf(gameId: string): string {
  return `game/${gameId}/`;
}

/** Where the tokens of one game's phones and displays are kept. */
export function invitationsOf(gameId: string): string {
  return `screens/${gameId}/`;
}
