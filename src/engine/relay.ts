/** What the relay and the browsers agree on. All that it passes on is text, which it never reads. */

/** Both are relative to the page. */
export const RELAY_PATH = 'relay/';
export const RELAY_INFO = 'relay.json';

export interface RelayInfo {
  release: string;
  /** Its address on the local network. Missing if it listens on its own computer alone. */
  address?: string;
  plainPort: number;
  /** Whether it serves HTTPS as well. */
  secure: boolean;
}

export const RELAY_LIMITS = {
  rooms: 200,
  /** Phones and displays in one room, with those that have not been let in. */
  guests: 64,
  connections: 4000,
  /** Characters in one message. */
  fromGuest: 32_000,
  fromHost: 1_000_000,
  /** Messages in one second. */
  guestRate: 30,
  hostRate: 3000,
};

/** A room's id is a hash of its host's key, so the relay need remember nothing. Its code is the beginning of that. */
export const ROOM_ID_LENGTH = 32;
export const ROOM_CODE_LENGTH = 6;

/** A host gives its key, and a guest the id or the code of a room. */
export type Credentials = { key: string } | { room: string };

export type RelayRefusal = 'malformed' | 'relay-full' | 'room-full' | 'no-room' | 'no-host' | 'too-large' | 'too-fast';

export type RelayAnswer = { text: string } | { refused: RelayRefusal };

export interface FromRelay {
  /** To a host: its room is open. */
  opened(room: string): void;
  ask(guest: string, text: string, answer: (text: string) => void): void;
  left(guest: string): void;
  /** To a guest, as it arrives and whenever the host comes or goes. */
  host(room: string, present: boolean): void;
  told(text: string): void;
}

export interface ToRelay {
  /** From a guest to its host. */
  ask(text: string, answer: (answer: RelayAnswer) => void): void;
  /** From a host to one of its guests. */
  tell(guest: string, text: string): void;
}
