import type { Pack } from '../engine/pack';
import type { Binnable } from './bin';
import { database, writing } from './database';
import { readValues } from './values';

/** One row of `values`. Its content is as some release stored it, so it goes through its game's schema before use. */
export interface PackRow extends Binnable {
  pack: Pack;
  /** The pack as it was typed, while some of that is past a limit. Only the editor and backups read it. */
  uncut?: Pack;
  changedAt: number;
  /** Whether it holds the cards that the group writes in setup. */
  ownCards?: boolean;
  /** Whether someone else may have this edition, so that the next change begins another. */
  shared?: boolean;
}

const PREFIX = 'packs/';
/** Where release 0.1.0 kept a group's own cards, a row for each game. */
const KEEPSAKES = 'device/keepsakes/';

/** The stored packs, inside one transaction. */
export interface PackTable {
  get(id: string): Promise<PackRow | undefined>;
  all(): Promise<PackRow[]>;
  count(): Promise<number>;
  put(row: PackRow): Promise<unknown>;
  erase(id: string): Promise<unknown>;
  /** Takes a game's keepsakes out of storage, but for those that `stays` picks. */
  takeKeepsakes(game: string, stays: (item: unknown) => boolean): Promise<unknown[]>;
}

/** By id. An erased pack has no row. */
export type PackChanges = Map<string, PackRow | undefined>;

const listOrNone = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** One damaged row must not take the list down with it. */
function rowsIn(stored: { value: unknown }[]): PackRow[] {
  const rows = stored.map(({ value }) => value as PackRow);
  return rows.filter((row) => [row?.pack?.id, row?.pack?.title].every((text) => typeof text === 'string'));
}

export async function readPackRows(): Promise<PackRow[]> {
  return rowsIn(await readValues(PREFIX));
}

/** Own cards that are not in a pack yet, by game id. */
export async function readKeepsakes(): Promise<Record<string, unknown[]>> {
  const rows = await readValues(KEEPSAKES);
  return Object.fromEntries(rows.map(({ key, value }) => [key.slice(KEEPSAKES.length), listOrNone(value)]));
}

/** All of `work` is stored, or none of it. */
export function writePacks<Answer>(
  work: (table: PackTable) => Promise<Answer>,
): Promise<{ answer: Answer; changes: PackChanges }> {
  const { values } = database;
  const attempt = async (): Promise<{ answer: Answer; changes: PackChanges }> => {
    const changes: PackChanges = new Map();
    const answer = await work({
      get: (id) => values.get(PREFIX + id).then((row) => row?.value as PackRow | undefined),
      all: () => values.where('key').startsWith(PREFIX).toArray(rowsIn),
      count: () => values.where('key').startsWith(PREFIX).count(),
      put(row) {
        changes.set(row.pack.id, row);
        return values.put({ key: PREFIX + row.pack.id, value: row });
      },
      erase(id) {
        changes.set(id, undefined);
        return values.delete(PREFIX + id);
      },
      async takeKeepsakes(game, stays) {
        const key = KEEPSAKES + game;
        const items = listOrNone((await values.get(key))?.value);
        const value = items.filter(stays);
        await (value.length ? values.put({ key, value }) : values.delete(key));
        return items.filter((item) => !value.includes(item));
      },
    });
    return { answer, changes };
  };
  return writing([values], attempt);
}
