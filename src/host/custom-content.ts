/** What a group writes for itself and keeps from one game to the next, such as its own cards. Backups carry it. */

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { CustomItem } from '../engine/kit';
import type { Message } from '../engine/message';
import { database, reconnecting, storageTrouble } from '../storage/database';
import { readValues } from '../storage/values';

const KEY_PREFIX = 'device/keepsakes/';

const byGame = signal<Record<string, CustomItem[]>>({});
let otherTabs: BroadcastChannel | undefined;

/** An item that repeats an earlier id gets a numbered one, the same at every reading. */
function withUniqueIds<Item extends CustomItem>(items: readonly Item[]): Item[] {
  const taken = new Set(items.map(({ id }) => id));
  const repeats = new Map<string, number>();
  return items.map((item) => {
    let count = repeats.get(item.id) ?? 0;
    let id = item.id;
    if (count) while (taken.has(id)) id = `${item.id.slice(0, 70)}-${++count}`;
    repeats.set(item.id, count || 1);
    taken.add(id);
    return { ...item, id };
  });
}

const itemsOf = <Item extends CustomItem>(stored: unknown): Item[] => withUniqueIds((stored ?? []) as Item[]);

/** Everything that is stored, by game id. */
export async function readCustomContent(): Promise<Record<string, CustomItem[]>> {
  const rows = await readValues(KEY_PREFIX);
  return Object.fromEntries(rows.map(({ key, value }) => [key.slice(KEY_PREFIX.length), itemsOf(value)]));
}

/** One game's items as they are stored. It follows changes in any tab, once `watchCustomContent` has been called. */
export function customContent<Item extends CustomItem>(game: string): ReadonlySignal<Item[]> {
  return computed(() => (byGame.value[game] ?? []) as Item[]);
}

/**
 * Applies `change` to what is stored at this moment, in one transaction.
 * If storage does not take it, nothing changes, and the answer is the cause, as `storageTrouble` gives it.
 */
export async function changeCustomContent<Item extends CustomItem>(
  game: string,
  change: (items: Item[]) => Item[],
): Promise<Message | undefined> {
  const key = KEY_PREFIX + game;
  const rewrite = async (): Promise<Item[]> => {
    const value = withUniqueIds(change(itemsOf<Item>((await database.values.get(key))?.value)));
    await database.values.put({ key, value });
    return value;
  };
  try {
    const items = await reconnecting(() => database.transaction('rw', database.values, rewrite));
    byGame.value = { ...byGame.peek(), [game]: items };
  } catch (error) {
    return storageTrouble(error);
  }
  otherTabs?.postMessage(game);
  return undefined;
}

/** Reads what is stored, now and whenever another tab may have changed it. */
export function watchCustomContent(): void {
  // If storage cannot be read, home says so already.
  const refresh = (): void =>
    void readCustomContent().then(
      (stored) => (byGame.value = stored),
      () => undefined,
    );
  refresh();
  // A frozen tab misses the channel's messages.
  document.addEventListener('visibilitychange', refresh);
  otherTabs = new BroadcastChannel('go-bag/custom-content');
  otherTabs.addEventListener('message', refresh);
}
