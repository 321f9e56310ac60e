import type { ReadonlySignal } from '@preact/signals';
import type { Cue, Refusal, Reveal, Typed } from './game';
import type { HistoryItem } from './history';
import type { Phrase } from './message';
import type { Note, Notes } from './notes';

/** The entry that Undo or Redo would act on. */
export interface Undoable {
  /** Its number for this viewer, which counts no secret move of another. */
  seq: number;
  label: Phrase;
  reveals?: Reveal;
}

export interface UndoState {
  undo?: Undoable;
  redo?: Undoable;
}

/** A track that never reaches the state, such as a map. Everything on it is public. */
export interface SeparateTrack<Mark = Typed> extends UndoState {
  /** What stands on it, oldest first. */
  marks: readonly Mark[];
}

export type ReadOnly =
  | { why: 'elsewhere' }
  | { why: 'replay'; at: number }
  /** The log can be read only in part. */
  | { why: 'newer' | 'damaged'; message: Phrase };

/** All that one viewer's screen knows of a game. It is plain JSON. */
export interface Frame<View = unknown> extends UndoState {
  /** Counts this viewer's frames. */
  seq: number;
  /** Changes with each entry on the `rules` track that this viewer knows of, undo and redo too. It outlasts a reload. */
  turn: number;
  /** The same, but it passes over the moves that phones have sent since the host opened the game. */
  tabletTurn: number;
  title: Phrase;
  finished: boolean;
  notes: Notes;
  /** Missing if the rules failed to make it. `fault` then says why. */
  view?: View;
  fault?: string;
  /** A player's frame has none, and no undo or redo. */
  tracks: Record<string, SeparateTrack>;
  /** For a player: the last few secret moves of theirs that the tablet's Undo or Redo took back, oldest first. */
  takenBack?: { seq: number; label: Phrase }[];
  readOnly?: ReadOnly;
  /** What has just happened, in sentences for a screen reader. */
  lines: Phrase[];
  /** What to stage for it. There are none on loading, undo, redo or replay. */
  cues: Cue[];
  /** It fell due while the game was closed, so it is shown without a sound. */
  overdue?: boolean;
}

/** One viewer's line to the host. Only JSON passes over it, and nothing is answered at once. */
export interface Connection<Command extends Typed = Typed, View = unknown> {
  frame: ReadonlySignal<Frame<View>>;
  /**
   * Makes one entry, and so one undo. `seen` is the `seq` of the frame that the commands were chosen on: if they would
   * no longer do what they would have done then, they are refused as stale. The new frame comes before the answer.
   */
  send(commands: Command[], seen?: number): Promise<Refusal | undefined>;
  history(): Promise<HistoryItem[]>;
}

/** What only the shared tablet can do. */
export interface RoomConnection<Command extends Typed = Typed, View = unknown> extends Connection<Command, View> {
  /**
   * Unless `agreed` is the entry's `seq`, one that revealed something is refused as `ask-first`, and any that a phone
   * could have followed with a secret move as `ask-phones`.
   */
  undo(track: string, agreed?: number): Promise<Refusal | undefined>;
  redo(track: string, agreed?: number): Promise<Refusal | undefined>;
  note(note: Note): Promise<Refusal | undefined>;
  /** For a private look. */
  viewOf(player: string): Promise<View>;
  /** The table just after an entry: as the room saw it, or with its secrets once the game is over. */
  frameAt(seq: number): Promise<Frame<View>>;
}
