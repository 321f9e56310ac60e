import { createHash } from 'node:crypto';
import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import * as v from 'valibot';
import {
  type FromRelay,
  RELAY_LIMITS,
  RELAY_PATH,
  type RelayRefusal,
  ROOM_CODE_LENGTH,
  ROOM_ID_LENGTH,
  type ToRelay,
} from '../engine/relay';

/** A client may send anything at all. */
type Unchecked = Record<keyof ToRelay, (...given: unknown[]) => void>;
type Place = { room: string; hosts: boolean };
type Client = Socket<Unchecked, FromRelay, Record<string, never>, Place>;

/** Without those that are easily taken for each other, such as 1 and l. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const ANSWER_MS = 10_000;

const Credentials = v.union([
  v.object({ key: v.pipe(v.string(), v.minLength(32), v.maxLength(128)) }),
  v.object({ room: v.pipe(v.string(), v.minLength(ROOM_CODE_LENGTH), v.maxLength(ROOM_ID_LENGTH)) }),
]);

function roomOf(key: string): string {
  const hash = createHash('sha256').update(key).digest().subarray(0, ROOM_ID_LENGTH);
  return Array.from(hash, (byte) => LETTERS[byte % LETTERS.length]).join('');
}

/** Counts a message, and answers whether it is one too many for this second. */
function rateLimit(most: number): () => boolean {
  let since = 0;
  let count = 0;
  return () => {
    const now = performance.now();
    if (now - since >= 1000) [since, count] = [now, 0];
    return ++count > most;
  };
}

/** Passes text between the host of each room and its guests. It stores nothing, and knows no rules. */
export function startRelay(servers: HttpServer[], limits = RELAY_LIMITS): Pick<Server, 'close'> {
  const io = new Server<Unchecked, FromRelay, Record<string, never>, Place>({
    path: `/${RELAY_PATH}`,
    serveClient: false,
    pingInterval: 4000,
    pingTimeout: 8000,
    connectTimeout: 10_000,
    // A character takes up to three bytes.
    maxHttpBufferSize: 3 * limits.fromHost + 1000,
  });
  const hosts = new Map<string, Client>();
  const guestsOf = (room: string): string => `guests/${room}`;

  function placeFor(shown: unknown): Place | RelayRefusal {
    const { success, output: credentials } = v.safeParse(Credentials, shown);
    if (!success) return 'malformed';
    if (io.sockets.sockets.size >= limits.connections) return 'relay-full';
    if ('key' in credentials) {
      const room = roomOf(credentials.key);
      return hosts.has(room) || hosts.size < limits.rooms ? { room, hosts: true } : 'relay-full';
    }
    const given = credentials.room;
    // A guest that knows the whole id may wait for its host. A code must name one open room.
    const [room, another] =
      given.length === ROOM_ID_LENGTH ? [given] : [...hosts.keys()].filter((id) => id.startsWith(given));
    if (!room || another) return 'no-room';
    const guests = io.sockets.adapter.rooms.get(guestsOf(room))?.size ?? 0;
    return guests < limits.guests ? { room, hosts: false } : 'room-full';
  }

  function serveHost(host: Client, room: string): void {
    const tooFast = rateLimit(limits.hostRate);
    hosts.get(room)?.disconnect(true);
    hosts.set(room, host);
    host.emit('opened', room);
    io.to(guestsOf(room)).emit('host', room, true);
    host.on('tell', (id, text) => {
      // A frame must not go missing unnoticed. The host connects again, and everyone gets a whole one.
      if (tooFast() || typeof text !== 'string' || text.length > limits.fromHost) return void host.conn.close();
      const guest = typeof id === 'string' ? io.sockets.sockets.get(id) : undefined;
      if (guest?.rooms.has(guestsOf(room))) guest.emit('told', text);
    });
    host.on('disconnect', () => {
      hosts.delete(room);
      io.to(guestsOf(room)).emit('host', room, false);
    });
  }

  function serveGuest(guest: Client, room: string): void {
    const tooFast = rateLimit(limits.guestRate);
    void guest.join(guestsOf(room));
    guest.emit('host', room, hosts.has(room));
    guest.on('ask', (text, answer) => {
      if (typeof answer !== 'function') return;
      const refuse = (refused: RelayRefusal): void => answer({ refused });
      const host = hosts.get(room);
      if (tooFast()) return refuse('too-fast');
      if (typeof text !== 'string') return refuse('malformed');
      if (text.length > limits.fromGuest) return refuse('too-large');
      if (!host) return refuse('no-host');
      host.timeout(ANSWER_MS).emit('ask', guest.id, text, (late, reply: unknown) => {
        if (late || typeof reply !== 'string') refuse('no-host');
        else answer({ text: reply });
      });
    });
    guest.on('disconnect', () => hosts.get(room)?.emit('left', guest.id));
  }

  io.use((client, next) => {
    const place = placeFor(client.handshake.auth);
    if (typeof place === 'string') return next(new Error(place));
    client.data = place;
    next();
  });
  io.on('connection', (client) => (client.data.hosts ? serveHost : serveGuest)(client, client.data.room));
  for (const server of servers) {
    // Each connection would otherwise keep its first HTTP request, and that request's socket, for as long as it lasts.
    io.attach(server).engine.on('connection', (connection) => Object.assign(connection, { request: null }));
  }
  return io;
}
