import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Refusal, Typed, Viewer } from '../engine/game';

export interface SendOptions {
  /** For a stepper, a die face or a stroke: a second tap before the first has shown counts too. */
  repeatable?: boolean;
}

/** The map's own part of the log. Its events never reach the state. */
export interface MapTrack<Event> {
  /** The events that stand, oldest first. Each keeps its identity, so a screen can cache by it. */
  events: ReadonlySignal<readonly Event[]>;
  undoLabel: ReadonlySignal<string | undefined>;
  redoLabel: ReadonlySignal<string | undefined>;
  undo(): Promise<void>;
  redo(): Promise<void>;
}

/** One open game, as its screens see it. They get views, never the state. */
export interface Table<Command extends Typed = Typed, Event extends Typed = Typed, View = unknown> {
  /** What the room may see. */
  view: ReadonlySignal<View>;
  /** What one viewer may see. Call it only inside a reveal. Replay answers with what it already shows. */
  look(viewer: Viewer): View;
  /** Commits a command. A refusal is shown to the room as an alert, and the answer is then false. */
  send(command: Command, options?: SendOptions): Promise<boolean>;
  /** Commits a command, and leaves showing a refusal to the caller. */
  attempt(command: Command, options?: SendOptions): Promise<Refusal | undefined>;
  /** Why the rules would refuse a command now, if they would. Changes nothing. */
  check(command: Command): Refusal | undefined;
  /** Hears new events as they are committed: never on loading, undo, redo or replay. Returns a way to stop. */
  onLive(listener: (events: Event[]) => void): () => void;
  /** A half-made choice that survives a reload, outside the log. The same key gives the same signal. */
  draft<T>(key: string, initial: T): Signal<T>;
  /** Changes whenever the `rules` track does, by undo and redo too. */
  turn: ReadonlySignal<number>;
  /** False in replay, in a tab that does not hold the game, and for a log that cannot be read whole. */
  playable: ReadonlySignal<boolean>;
  /** In replay, the time of the moment shown. */
  replayedAt: ReadonlySignal<number | undefined>;
  map: MapTrack<Event>;
}
