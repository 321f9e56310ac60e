import 'fake-indexeddb/auto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { save, unsaved } from '../../../src/host/saver';
import { database, storageTrouble } from '../../../src/storage/database';
import { readLog } from '../../../src/storage/logs';
import { listGames } from '../../../src/storage/shelf';
import { readValues } from '../../../src/storage/values';
import { english } from '../../support/english';
import { useFreshStorage } from '../../support/fresh-storage';

useFreshStorage();

const log = { row: { id: 'a' }, entries: [{ gameId: 'a', seq: 0, id: 'first' }] };

test('an open that failed on a full disk is tried again once there is room', async () => {
  database.close({ disableAutoOpen: false });
  const full = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  expect(await save(log)).toBe('kept');
  expect(english(unsaved.value.get('a').why)).toContain('no room left');
  full.mockRestore();
  expect(await save(log)).toBe('saved');
  expect(await listGames()).toHaveLength(1);
});

test('a write that hangs holds up one tap only, and saving resumes when it ends', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const hanging = {};
  vi.spyOn(database, 'transaction').mockReturnValueOnce(new Promise((end) => Object.assign(hanging, { end })));
  const first = save(log);
  await vi.advanceTimersByTimeAsync(5000);
  expect([await first, await save(log)]).toEqual(['kept', 'kept']);
  expect(english(unsaved.value.get('a').why)).toContain('does not answer');
  vi.useRealTimers();
  hanging.end('saved');
  await expect.poll(() => save(log)).toBe('saved');
  expect(unsaved.value.size).toBe(0);
});

test('a read that hangs is given up, with its cause', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  database.close({ disableAutoOpen: false });
  const silent = vi.spyOn(indexedDB, 'open').mockReturnValue({});
  const causes = Promise.all(
    [readLog('a'), readValues('game/a/'), listGames()].map((read) => read.catch(storageTrouble)),
  );
  await vi.advanceTimersByTimeAsync(10_000);
  expect(english(await causes)).toEqual(Array(3).fill('the browser’s storage does not answer'));
  silent.mockRestore();
  database.close({ disableAutoOpen: false });
});
