/** What a host and its guests, the phones and displays, say to each other. It travels as JSON text. */
import * as v from 'valibot';
import type { Frame } from './connection';
import { Id, listOf } from './fields';
import type { Refusal } from './game';
import type { HistoryItem } from './history';
import { LIMITS } from './limits';
import type { Phrase } from './message';
import type { Seated } from './roster';

/** A guest asks for a seat, or without one to be a display. Both screens show `mark`, to tell it from a namesake. */
export const Wish = v.object({ seat: v.optional(Id), mark: v.pipe(v.string(), v.regex(/^\d\d$/)) });
export type Wish = v.InferOutput<typeof Wish>;

export const Move = v.object({
  /** It becomes the id of the entry, so a move that is sent again is known, even by a host that has reloaded. */
  id: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)),
  commands: listOf(v.looseObject({ type: Id }), LIMITS.eventsPerEntry),
  seen: v.optional(v.number()),
});
export type Move = v.InferOutput<typeof Move>;

/** Every release must understand `hello`, as far as its `release`, and the answer `other-release`. */
export const Request = v.variant('type', [
  v.object({ type: v.literal('hello'), release: Id, token: v.optional(Id), wish: v.optional(Wish) }),
  v.object({ type: v.literal('send'), ...Move.entries }),
  v.object({ type: v.literal('history') }),
  v.object({ type: v.literal('stop') }),
]);
export type Request = v.InferOutput<typeof Request>;

export interface Answer {
  refusal?: Refusal;
  history?: HistoryItem[];
}

export interface AtTheDoor {
  as: 'door';
  game: string;
  title: Phrase;
  seats: Seated[];
  /** The guest's token or wish no longer holds. */
  sentBack?: 'freed' | 'refused';
}

export interface LetIn {
  as: 'guest';
  game: string;
  token: string;
  /** Missing for a display. */
  seat?: Seated;
  /** Frames are numbered afresh whenever this changes, as when the host reloads. */
  stream: string;
  /** `tracks` is left out while it stays the same. */
  frame: Omit<Frame, 'tracks'> & Partial<Pick<Frame, 'tracks'>>;
  stopped: boolean;
  /** The host's time, which deadlines are in. */
  now: number;
}

/** All that a guest is to show. Each replaces the last. */
export type Showing = AtTheDoor | LetIn | { as: 'other-release'; release: string } | { as: 'closed' };

/** A window on the host's own device needs no relay. These pass over a BroadcastChannel. */
export type WindowMessage =
  { present: boolean } | { from: string; text: string | undefined } | { to: string; text: string };

export const windowChannel = (token: string): BroadcastChannel => new BroadcastChannel(`go-bag/display/${token}`);
