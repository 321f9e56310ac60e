import type { Draft } from 'immer';
import type { GenericSchema } from 'valibot';
import type { Chance } from './chance';
import type { Message, Phrase } from './message';

/**
 * Who is looking: the whole room, one player in private, or anyone once the game is over. A view `onPhone` is sent
 * unasked, whereas one on the tablet is asked for in a look that the room sees.
 */
export type Viewer = 'room' | 'all' | { player: string; onPhone?: boolean };

/** Who sends a command: a viewer, or the host itself when a deadline passes. */
export type Actor = Viewer | 'host';

/**
 * Every game has the tracks `rules`, which Undo acts on, and `notes`. It may declare more. A `lasting` track changes the
 * state and is never undone, as for a timer. A `separate` one has its own undo and never reaches the state, as for a map.
 */
export type TrackKind = 'lasting' | 'separate';

export interface Typed {
  type: string;
}

export interface Refusal {
  /** A short code for tests and screens. */
  refused: string;
  /** A sentence that a player can read. */
  reason: Message;
}

export interface World {
  chance: Chance;
  now: number;
  /** The player whose own screen sent the command. Missing for the shared tablet and the host. */
  sentBy?: string;
}

/** What home and the library show of a game. Holds no secret. */
export interface Summary {
  /** Rows are stored, so this and `progress` hold only typed text and built-in ids that home has loaded. */
  title: Phrase;
  /** Beside the title, where many games would have the same one. */
  subtitle?: Phrase;
  progress: Phrase;
  players: string[];
  finished: boolean;
  /** Whether the log holds something that the room may not know yet. */
  holdsSecrets: boolean;
}

/** Rewrites a stored event of one format version as an event of the next. */
export type Upcaster = (event: Typed) => Typed;

/** What the table has seen by an event. Only the app's own `chance` comes up the same after an undo. */
export type Reveal = 'chance' | 'seen';

/** Something to stage when an event happens live. Of one entry's sounds, and of its banners, the highest rank wins. */
export interface Cue {
  /** A key of the kit's `sounds`. */
  sound?: string;
  /** `icon` is a key of the kit's `icons`. `seconds` keeps it up for longer than usual. */
  banner?: { icon: string; words: Message; sequel?: Message; grave?: boolean; seconds?: number };
  /** For a screen that moves something, such as dice that land. */
  effect?: { name: string; value?: string | number };
  rank?: number;
}

/** The whole entry that an event belongs to. */
export interface Happening<State, Event = Typed> {
  before: State;
  after: State;
  events: readonly Event[];
}

/** A command that the host sends by itself, at a time of the device's clock. */
export interface Deadline<Command> {
  /** When the time was last set going. */
  since: number;
  at: number;
  /** `lastSeen` is when the host last saw time left. Missing while the time may run out with no effect. */
  expire?(lastSeen: number, now: number): Command;
  /** What keeps the time that was left when the device's clock is changed. */
  correct(left: number): Command;
  /** Goes first when an undo or a redo has changed the deadline, which may now be past. */
  rewound?: Command;
}

/** What a game says of its state as a whole. */
export interface GameOutline<State, Command, View> {
  initial: State;
  tracks?: Record<string, TrackKind>;
  /** Lists what this viewer may know, as plain JSON. */
  view(state: State, viewer: Viewer): View;
  summarise(state: State): Summary;
  /**
   * The heading that history files a moment under, such as a day or a scene. `before` is the state that it changed.
   * A branch is named after it, so it is made of ids, as a summary is.
   */
  chapter(state: State, before?: State): Message;
  due?(state: State): Deadline<Command> | undefined;
  /** By the format version that they read. */
  upcasters?: Record<number, Upcaster>;
}

/** A game as the host runs it. `assemble` builds one from its rules. */
export interface Game<State = unknown, Command extends Typed = Typed, Event extends Typed = Typed, View = unknown>
  extends GameOutline<State, Command, View> {
  /** Takes anything as a command. One that is malformed, or not this actor's to send, is refused. */
  decide(state: State, command: Command, world: World, actor?: Actor): Event[] | Refusal;
  /** Decides and applies in one go, by changing `state` itself. After a refusal, that state is of no further use. */
  playInPlace(state: State, command: Command, world: World, actor: Actor): Event[] | Refusal;
  trackOf(command: Command): string;
  /** Applies an event. Throws if it names something that the state does not hold. */
  evolve(state: State, event: Event): State;
  /** The state to go on from where this event stood before it was taken back. */
  onUndo(state: State, event: Event): State;
  ruleOf(event: Event): EventRule<State, Event>;
  /** The schema of each event, by type. */
  schemas: ReadonlyMap<string, GenericSchema>;
}

/** Everything about one event, so that it can sit beside the command that makes it. */
export interface EventRule<State, Event> {
  /** Reads no content and no rule table: whatever it needs is in the event or the state. */
  apply(state: Draft<State>, event: Event): void;
  /** The history line; leave it out, or return nothing, for none. */
  line?(event: Event, before: State, viewer: Viewer): Message | undefined;
  /** The words after "Undo", safe for the room to read. An entry takes the label of its first event that has one. */
  label?(event: Event, before: State): Message | undefined;
  cue?(event: Event, entry: Happening<State>, viewer: Viewer): Cue | undefined;
  /** For a roll, a draw or a look: Undo asks first. */
  reveals?: Reveal | ((event: Event, before: State) => Reveal | undefined);
  /**
   * The only players who may know that it happened, until the game is over; nothing, if it is public. Nobody else gets
   * its line, label or cue. An entry of such events alone, on `rules` or a lasting track, is a secret move: see secrets.ts.
   */
  secretTo?(event: Event): readonly string[] | undefined;
  /** What taking the event back leaves behind, when that is not simply the state before it. */
  onUndo?(state: Draft<State>, event: Event): void;
}

export function refuse(refused: string, reason: Message): Refusal {
  return { refused, reason };
}

export function isRefusal(outcome: unknown): outcome is Refusal {
  return typeof outcome === 'object' && outcome !== null && 'refused' in outcome;
}

export { byId, NotInGame, required } from './lookup';
