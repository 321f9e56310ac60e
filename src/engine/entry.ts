import type { Typed } from './game';

/** The version of the save format. New event types and fields with defaults keep it; any other change raises it. */
export const FORMAT_VERSION = 1;

/** One tap. `seq` counts from 0, and the first entry holds the seed. */
export interface Entry<Event extends Typed = Typed> {
  gameId: string;
  seq: number;
  id: string;
  at: number;
  version: number;
  track: string;
  events: Event[];
  seed?: string;
  undoes?: number;
  redoes?: number;
}

export type EntryBody<Event extends Typed = Typed> = Omit<Entry<Event>, 'gameId' | 'seq' | 'id' | 'at' | 'version'>;

/** 128 random bits. `crypto.randomUUID` is missing on plain HTTP. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function makeEntry<Event extends Typed>(
  place: { gameId: string; seq: number; at: number },
  body: EntryBody<Event>,
): Entry<Event> {
  return { gameId: place.gameId, seq: place.seq, id: randomId(), at: place.at, version: FORMAT_VERSION, ...body };
}
