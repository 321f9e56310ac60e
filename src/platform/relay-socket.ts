import { io, type Socket } from 'socket.io-client';

/**
 * Connects to the relay at a path of the page's own origin, and stays connected until `close`. It begins by polling,
 * which goes on working behind a proxy that drops WebSockets, and in a Safari whose policy check throws on them.
 */
export function openSocket(path: string, auth: () => object): { socket: Socket; close(): void } {
  const socket = io({
    path: new URL(path, location.href).pathname,
    auth: (give) => give(auth()),
    forceNew: true,
    reconnectionDelay: 400,
    reconnectionDelayMax: 1500,
    timeout: 5000,
  });
  // iOS leaves the socket of a locked device marked open.
  const renew = (): void => {
    if (!document.hidden && socket.active) socket.disconnect().connect();
  };
  document.addEventListener('visibilitychange', renew);
  return {
    socket,
    close() {
      document.removeEventListener('visibilitychange', renew);
      socket.disconnect();
    },
  };
}
