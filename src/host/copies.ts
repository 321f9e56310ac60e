import * as v from 'valibot';
import { type Entry, makeEntry, randomId } from '../engine/entry';
import type { Typed } from '../engine/game';
import { LIMITS } from '../engine/limits';
import type { Phrase } from '../engine/message';
import { gameNamed } from '../engine/notes';
import { StoredPhrase } from '../engine/stored-phrase';
import { ROW_TEXTS } from '../storage/row-texts';
import type { GameLog } from './saver';

export function rehomed(entries: readonly Entry[], gameId: string): Entry[] {
  return entries.map((entry) => ({ ...entry, gameId }));
}

/** The same log as a game of its own. */
export function copyOf({ row, entries }: GameLog): GameLog {
  const id = randomId();
  return { row: { ...row, id }, entries: rehomed(entries, id) };
}

export type CopyKind = 'branch' | 'recovered' | 'imported';

/** The title that a copy's title was made from. */
function sourceOf(title: Phrase): Phrase | undefined {
  const source = typeof title === 'object' && 'id' in title ? title.values?.title : undefined;
  return typeof source === 'number' ? undefined : source;
}

/** The typed name at the heart of a title, if it has one. */
function typedName(title: Phrase | undefined): string {
  return typeof title === 'object' ? typedName(sourceOf(title)) : (title ?? '…');
}

/** The note that names a copy after its source. A copy of many copies drops their latest marks, so that it can be stored. */
export function copyNamed(kind: CopyKind, source: Phrase, chapter?: Phrase): ReturnType<typeof gameNamed> {
  const title = { id: ROW_TEXTS[kind], values: { title: source, ...(chapter !== undefined && { chapter }) } };
  const name = typedName(source).slice(0, LIMITS.text);
  if (v.is(StoredPhrase, title) || source === name) return gameNamed({ name, title });
  return copyNamed(kind, sourceOf(source) ?? name, chapter);
}

/** A log with notes added at its end, unless it is full. */
export function withNotes(entries: Entry[], notes: Typed[]): Entry[] {
  const last = entries.at(-1);
  if (!last || !notes.length || entries.length >= LIMITS.entries) return entries;
  const place = { gameId: last.gameId, seq: last.seq + 1, at: Date.now() };
  return [...entries, makeEntry(place, { track: 'notes', events: notes })];
}
