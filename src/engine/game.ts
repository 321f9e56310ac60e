import type { GenericSchema } from 'valibot';
import type { Chance } from './chance';

/** Who is looking: the whole room, one player in private, or anyone once the game is over. */
export type Viewer = 'room' | 'all' | { player: string };

/** Undo acts on `rules`, the map has an undo of its own, and nothing undoes `clock` or `notes`. */
export const TRACKS = ['rules', 'clock', 'map', 'notes'] as const;
export type Track = (typeof TRACKS)[number];
export type UndoableTrack = 'rules' | 'map';

export interface Typed {
  type: string;
}

export interface Refusal {
  /** A short code for tests and screens. */
  refused: string;
  /** A sentence that a player can read. */
  reason: string;
}

export interface World {
  chance: Chance;
  now: number;
}

/** What home and the library show of a game. Holds no secret. */
export interface Summary {
  title: string;
  progress: string;
  players: string[];
  finished: boolean;
  /** Whether the log holds something that the room may not know yet. */
  holdsSecrets: boolean;
}

/** Rewrites a stored event of one format version as an event of the next. */
export type Upcaster = (event: Typed) => Typed;

export interface Game<State = unknown, Command extends Typed = Typed, Event extends Typed = Typed, View = unknown> {
  initial: State;
  decide(state: State, command: Command, world: World): Event[] | Refusal;
  /** Applies an event. Throws if it names something that the state does not hold. */
  evolve(state: State, event: Event): State;
  /** The state to go on from where this event stood before it was taken back. */
  withdraw(state: State, event: Event): State;
  /** Whether `withdraw` can ever change anything for this event. */
  lingers(event: Event): boolean;
  describe(event: Event, before: State, viewer: Viewer): string | undefined;
  /** The words after "Undo", safe for the room to read. */
  label(event: Event, before: State): string | undefined;
  /** Whether the table has seen something by this event that taking it back cannot unsee. */
  reveals(event: Event): boolean;
  view(state: State, viewer: Viewer): View;
  summarise(state: State): Summary;
  /** The heading that history files a moment under, such as a day or a scene. `before` is the state that it changed. */
  chapter(state: State, before?: State): string;
  trackOf(command: Command): Track;
  /** The schema of each event, by type. */
  schemas: ReadonlyMap<string, GenericSchema>;
  /** By the format version that they read. */
  upcasters?: Record<number, Upcaster>;
}

export function refuse(refused: string, reason: string): Refusal {
  return { refused, reason };
}

export function isRefusal(outcome: unknown): outcome is Refusal {
  return typeof outcome === 'object' && outcome !== null && 'refused' in outcome;
}

/** For `evolve`: an event that names nobody is damage, never something to skip. */
export function required<T>(found: T | undefined, what: string): T {
  if (found === undefined) throw new Error(`it names ${what} that the game does not have`);
  return found;
}
