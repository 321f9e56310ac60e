/** Where a game from a file goes. A game is known by its id alone: a branch shares its entries, and is another game. */

import type { Entry } from '../engine/entry';
import type { Typed } from '../engine/game';
import { branched, subjectOf } from '../engine/notes';
import { database, writing } from '../storage/database';
import { fingerprint } from '../storage/fingerprint';
import { rowOf } from '../storage/game-row';
import { logRange } from '../storage/logs';
import { restore } from '../storage/restore';
import { canonical } from './canonical';
import { type CopyKind, copyNamed, rehomed, withNotes } from './copies';
import type { Incoming } from './examine';
import { announceStored } from './other-tabs';
import { type GameLog, unsaved } from './saver';

/**
 * A game is `new` here, was `known` already, was known and is `updated` with the file's notes,
 * or differs from the one that is here and is kept `beside` it.
 */
export type Arrival = 'new' | 'known' | 'updated' | 'beside';

export interface ImportedGame {
  id: string;
  arrival: Arrival;
  /** It was among the deleted games, and no longer is. */
  undeleted?: true;
}

/** Whoever imports a single save expects the table that it holds. A backup's game may have been played on since. */
export type Source = 'save' | 'backup';

const isNote = ({ track }: Entry): boolean => track === 'notes';

function playOf(entries: readonly Entry[]): string[] {
  return entries.filter((entry) => !isNote(entry)).map(({ id, events }) => canonical([id, events]));
}

/** The note on each subject that counts, which is the last. Branches add up instead. */
function standingNotes(entries: readonly Entry[]): Map<string, { id: string; event: Typed }> {
  const notes = entries.filter(isNote).flatMap(({ id, events }) => events.map((event) => ({ id, event })));
  return new Map(
    notes.filter(({ event }) => event.type !== branched.type).map((note) => [subjectOf(note.event), note]),
  );
}

/** Whether adding the `missing` notes would hide one that the file does not know of, or bring back an outdated one. */
function notesClash(here: readonly Entry[], file: readonly Entry[], missing: readonly Entry[]): boolean {
  const [mine, theirs] = [standingNotes(here), standingNotes(file)];
  const inFile = new Set(file.map(({ id }) => id));
  return [...standingNotes(missing)].some(([subject, added]) => {
    const hidden = mine.get(subject);
    if (added.id !== theirs.get(subject)?.id) return true;
    return hidden && !inFile.has(hidden.id) && canonical(hidden.event) !== canonical(added.event);
  });
}

/** The log that is here with the notes that only the file has, or undefined if it cannot stand for the file's game. */
function merged(here: GameLog, game: Incoming, source: Source): GameLog | undefined {
  const [mine, theirs] = [playOf(here.entries), playOf(game.entries)];
  if (source === 'save' && mine.length !== theirs.length) return undefined;
  if (!theirs.every((step, at) => step === mine[at])) return undefined;
  const known = new Set(here.entries.map(({ id }) => id));
  const missing = game.entries.filter((entry) => isNote(entry) && !known.has(entry.id));
  if (!missing.length) return here;

  const added = missing.map((entry, at) => ({ ...entry, gameId: here.row.id, seq: here.entries.length + at }));
  const entries = [...here.entries, ...added];
  const { timeline, problem } = restore(game.rules, entries);
  if (problem || game.problem || notesClash(here.entries, game.entries, missing)) return undefined;
  return { row: { ...here.row, ...rowOf(here.row.game, game.rules, entries, timeline) }, entries };
}

/** The id for a copy. It follows from the file, so that importing the file again finds the copy. */
function nextId(id: string, { entries }: Incoming): string {
  const text = id + playOf(entries).join();
  return [1, 2, 3, 4].map((seed) => fingerprint(text, seed).toString(16).padStart(8, '0')).join('');
}

function logAt(id: string, { row, entries }: Incoming, kind: CopyKind | undefined): GameLog {
  if (!kind) return { row: { ...row, id }, entries: rehomed(entries, id) };
  const named = copyNamed(kind, row.title);
  return { row: { ...row, id, title: named.title ?? named.name }, entries: withNotes(rehomed(entries, id), [named]) };
}

async function write({ row, entries }: GameLog, from: number): Promise<void> {
  // Entries that have lost their row would be in the way.
  if (from === 0) await logRange(row.id).delete();
  await Promise.all([database.games.put(row), database.entries.bulkAdd(entries.slice(from))]);
}

async function place(game: Incoming, source: Source): Promise<ImportedGame> {
  // The id goes into the page's address, so one that is not ours is replaced.
  const ownId = /^[\w-]+$/.test(game.row.id) ? game.row.id : nextId(game.row.id, game);
  let arrival: Arrival = 'new';
  for (let id = ownId; ; id = nextId(id, game)) {
    const inMemory = unsaved.peek().get(id);
    const row = inMemory?.row ?? (await database.games.get(id));
    if (!row) {
      // A beginning leaves the game's own id free, in case the whole game turns up.
      if (game.partial && id === ownId) continue;
      const kind = game.partial ? 'recovered' : arrival === 'beside' ? 'imported' : undefined;
      await write(logAt(id, game, kind), 0);
      return { id, arrival };
    }
    const here = inMemory ?? { row, entries: await logRange(id).toArray() };
    const log = merged(here, game, source);
    if (!log || (inMemory && log !== here)) {
      arrival = 'beside';
      continue;
    }
    const { deletedAt, overdueAt: _, ...kept } = log.row;
    const undeleted = deletedAt !== undefined;
    if (log !== here || undeleted) await write({ row: kept, entries: log.entries }, here.entries.length);
    return { id, arrival: log === here ? 'known' : 'updated', ...(undeleted && { undeleted }) };
  }
}

/** Stores games, all or none. Looking and writing share one transaction, so another tab cannot come between them. */
export async function placeGames(games: readonly Incoming[], source: Source): Promise<ImportedGame[]> {
  const stored = await writing([database.entries, database.games], async () => {
    const placed: ImportedGame[] = [];
    for (const game of games) placed.push(await place(game, source));
    return placed;
  });
  for (const { id, arrival } of stored) if (arrival === 'updated') announceStored(id);
  return stored;
}
