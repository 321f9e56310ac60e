import { Dexie, type Table } from 'dexie';
import type { Entry } from '../engine/entry';
import type { Summary } from '../engine/game';
import { type Message, msg } from '../engine/message';
import type { Binnable } from './bin';
import { renewableIndexedDB, renewIndexedDB } from './renewable-indexeddb';

/** What home and the library list. It is written with each entry, and can be rebuilt from the log. */
export interface GameRow extends Summary, Binnable {
  id: string;
  game: string;
  /** The id of the first entry, which copies of one game share. */
  origin: string;
  startedAt: number;
  playedAt: number;
  sample: boolean;
}

/** Settings, drafts and packs: everything outside the logs. */
export interface ValueRow {
  key: string;
  value: unknown;
}

type Database = Dexie & {
  entries: Table<Entry, [string, number]>;
  games: Table<GameRow, string>;
  values: Table<ValueRow, string>;
};

export const database = new Dexie('go-bag', {
  indexedDB: renewableIndexedDB,
  chromeTransactionDurability: 'strict',
  cache: 'disabled',
}) as Database;
database.version(1).stores({ entries: '[gameId+seq]', games: 'id, origin', values: 'key' });

/** Hears the connection close, as it does when storage is cleared. Returns a way to stop. */
export function onConnectionLost(listener: () => void): () => void {
  database.on('close', listener);
  return () => database.on('close').unsubscribe(listener);
}

const RETRY_PAUSES_MS = [0, 100, 400];
/** Well above what the longest game takes. */
const READ_LIMIT_MS = 10_000;

export class NoAnswer extends Error {
  override name = 'NoAnswer';
}

/** Stops waiting after this long. The work itself cannot be stopped, and may yet finish. */
export function within<T>(milliseconds: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new NoAnswer()), milliseconds);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function errorNames(error: unknown): string {
  const { name, inner } = (error ?? {}) as { name?: string; inner?: unknown };
  return `${name} ${inner ? errorNames(inner) : ''}`;
}

/** Why storage failed, as a whole clause. It follows a colon, as in "No backup was made: …". */
export function storageTrouble(error: unknown): Message {
  const names = errorNames(error);
  if (error instanceof NoAnswer)
    return msg(/* Why saving failed. Follows a colon. */ 'the browser’s storage does not answer');
  if (names.includes('QuotaExceeded'))
    return msg(/* Why saving failed. Follows a colon. */ 'this device has no room left');
  if (/Security|MissingAPI|NotAllowed/.test(names))
    return msg(/* Why saving failed. Follows a colon. */ 'the browser does not allow this page to store anything');
  if (/DatabaseClosed|InvalidState|Unknown|OpenFailed/.test(names))
    return msg(/* Why saving failed. Follows a colon. */ 'the browser closed its storage');
  return msg(/* Why saving failed. Follows a colon. */ 'the browser refused to store it');
}

function reopenOnNextUse(): void {
  database.close({ disableAutoOpen: false });
}

/** iOS drops connections in the background, so work that fails is tried again on a fresh one. */
async function reconnecting<T>(work: () => Promise<T>): Promise<T> {
  // Dexie repeats the error of a failed open until it is closed, even once the cause has gone.
  if (database.hasFailed()) reopenOnNextUse();
  for (const pause of RETRY_PAUSES_MS) {
    try {
      return await work();
    } catch (error) {
      if (/QuotaExceeded|Security|MissingAPI/.test(errorNames(error))) throw error;
      if (pause) await new Promise((resume) => setTimeout(resume, pause));
      if (database.hasFailed()) renewIndexedDB();
      reopenOnNextUse();
    }
  }
  return work();
}

/** A read that hangs is given up, so that no screen stays blank. */
export const reading = <T>(work: () => Promise<T>): Promise<T> => within(READ_LIMIT_MS, reconnecting(work));

/** All of `work` is stored, or none of it. It has no time limit: a write that was given up could still be stored. */
export function writing<T>(tables: Table[], work: () => Promise<T>): Promise<T> {
  return reconnecting(() => database.transaction('rw', tables, work));
}
