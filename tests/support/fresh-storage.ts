import 'fake-indexeddb/auto';
import { beforeEach, vi } from 'vitest';
import { deviceValues } from '../../src/client/preference';
import { unsaved } from '../../src/host/saver';
import { database } from '../../src/storage/database';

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
