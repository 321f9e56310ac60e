import 'fake-indexeddb/auto';
import { beforeEach, vi } from 'vitest';
import { database } from '../../src/storage/database';
import { deviceValues } from '../../src/table/device';
import { unsaved } from '../../src/table/saver';

export function clearStorage() {
  return Promise.all(database.tables.map((table) => table.clear()));
}

/** Import this first: it puts IndexedDB in place before Dexie looks for it. */
export function useFreshStorage() {
  beforeEach(async () => {
    vi.restoreAllMocks();
    // Newer Node has Web Locks. These tests are of the log itself, which must hold without them.
    vi.stubGlobal('navigator', {});
    unsaved.value = new Map();
    deviceValues.clear();
    await clearStorage();
  });
}
