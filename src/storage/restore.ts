import * as v from 'valibot';
import { type Entry, FORMAT_VERSION } from '../engine/entry';
import { Id, Instant, listOf, whole } from '../engine/fields';
import type { Game, Typed } from '../engine/game';
import { LIMITS } from '../engine/limits';
import { type Message, msg } from '../engine/message';
import { NOTE_SCHEMAS } from '../engine/notes';
import { Timeline } from '../engine/timeline';

const Seq = whole(0, LIMITS.entries);

const EntrySchema = v.object({
  gameId: Id,
  seq: Seq,
  id: Id,
  at: Instant,
  version: whole(1, Number.MAX_SAFE_INTEGER),
  track: Id,
  events: listOf(v.looseObject({ type: Id }), LIMITS.eventsPerEntry),
  seed: v.optional(Id),
  undoes: v.optional(Seq),
  redoes: v.optional(Seq),
});

export interface LogProblem {
  /** `newer` is sound data from a later release; `damaged` is not sound. */
  kind: 'newer' | 'damaged';
  message: Message;
}

export interface Restored {
  /** As much of the log as could be read, from its beginning. */
  timeline: Timeline;
  problem?: LogProblem;
}

class Unreadable extends Error {
  constructor(readonly problem: LogProblem) {
    super(problem.kind);
  }
}

const damaged = (message: Message): Unreadable => new Unreadable({ kind: 'damaged', message });
const newer = (message: Message): Unreadable => new Unreadable({ kind: 'newer', message });

/** What is wrong with a field of an entry, or of its event of this `type`. */
function badField(issue: v.BaseIssue<unknown>, seq: number, type?: string): Message {
  const field = v.getDotPath(issue);
  if (!field) return msg('Entry {seq} is damaged: it is not an entry at all.', { seq });
  if (issue.type === 'max_length') {
    const limit = Number(issue.requirement);
    return type
      ? msg('Entry {seq} is damaged: in its event “{type}”, “{field}” is over the limit of {limit}.', {
          seq,
          type,
          field,
          limit,
        })
      : msg('Entry {seq} is damaged: its “{field}” is over the limit of {limit}.', { seq, field, limit });
  }
  if (issue.input === undefined) {
    return type
      ? msg('Entry {seq} is damaged: in its event “{type}”, “{field}” is missing.', { seq, type, field })
      : msg('Entry {seq} is damaged: its “{field}” is missing.', { seq, field });
  }
  return type
    ? msg('Entry {seq} is damaged: in its event “{type}”, “{field}” is not a possible value.', { seq, type, field })
    : msg('Entry {seq} is damaged: its “{field}” is not a possible value.', { seq, field });
}

function parsed<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown, seq: number, type?: string): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  throw damaged(badField(result.issues[0], seq, type));
}

function readEvent(game: Game, entry: Entry, stored: Typed, version: number): Typed {
  let event = stored;
  for (let from = entry.version; from < version; from++) event = game.upcasters?.[from]?.(event) ?? event;
  const { seq } = entry;
  const { type } = event;
  const schema = (entry.track === 'notes' ? NOTE_SCHEMAS : game.schemas).get(type);
  if (schema) return parsed(schema, event, seq, type) as Typed;
  throw newer(
    msg('Entry {seq} comes from a newer Go-Bag: it has an event that this version does not know (“{type}”).', {
      seq,
      type,
    }),
  );
}

function readEntry(game: Game, stored: unknown, seq: number, version: number): Entry {
  const claimed = (stored as Partial<Entry> | null)?.version;
  if (typeof claimed === 'number' && claimed > version) {
    throw newer(
      msg('Entry {seq} comes from a newer Go-Bag: it has format version {version}.', { seq, version: claimed }),
    );
  }
  const entry = parsed(EntrySchema, stored, seq);
  const { track } = entry;
  if (entry.seq !== seq) {
    throw damaged(
      msg('Entry {seq} is damaged: it is missing or out of order, with entry {other} in its place.', {
        seq,
        other: entry.seq,
      }),
    );
  }
  if (seq === 0 && (entry.seed === undefined || track !== 'rules')) {
    throw damaged(msg('Entry {seq} is damaged: it does not begin a game.', { seq }));
  }
  if (!['rules', 'notes', ...Object.keys(game.tracks ?? {})].includes(track)) {
    throw newer(
      msg(
        /* A track is a strand of a game’s log. */ 'Entry {seq} comes from a newer Go-Bag: it has a track that this version does not know (“{track}”).',
        { seq, track },
      ),
    );
  }
  const parts = [entry.events.length > 0, entry.undoes !== undefined, entry.redoes !== undefined];
  if (parts.filter(Boolean).length !== 1) {
    throw damaged(msg('Entry {seq} is damaged: it must hold events, an undo or a redo, and only one.', { seq }));
  }
  return { ...entry, events: entry.events.map((event) => readEvent(game, entry, event, version)) };
}

function problemOf(error: unknown, seq: number): LogProblem {
  if (error instanceof Unreadable) return error.problem;
  const message =
    error instanceof TypeError
      ? msg('Entry {seq} is damaged: it does not fit the game so far.', { seq })
      : msg(/* {cause} is technical, and in English. */ 'Entry {seq} is damaged: {cause}.', {
          seq,
          cause: (error as Error).message,
        });
  return { kind: 'damaged', message };
}

/** The one door in, for loading and importing alike. It stops at the first entry it cannot read, and says why. */
export function restore(game: Game, stored: readonly unknown[], version = FORMAT_VERSION): Restored {
  const timeline = new Timeline(game);
  const ids = new Set<string>();
  try {
    for (const [seq, row] of stored.entries()) {
      const entry = readEntry(game, row, seq, version);
      if (ids.has(entry.id)) throw damaged(msg('Entry {seq} is damaged: it repeats an earlier entry.', { seq }));
      ids.add(entry.id);
      timeline.append(entry);
    }
    if (stored.length === 0) throw damaged(msg('Entry {seq} is damaged: the game has no entries.', { seq: 0 }));
    return { timeline };
  } catch (error) {
    const read = timeline.steps.map((step) => step.entry);
    // Folded afresh, since a failed append may have left its work half done.
    return { timeline: new Timeline(game, read), problem: problemOf(error, read.length) };
  }
}
