/** The two ways by which a phone or a display reaches its host. */
import type { Socket } from 'socket.io-client';
import { randomId } from '../engine/entry';
import type { FromRelay, RelayAnswer, RelayRefusal, ToRelay } from '../engine/relay';
import { type WindowMessage, windowChannel } from '../engine/screens';

export type Trouble = RelayRefusal | 'no-relay';

export interface LineListener {
  /** The host can be reached, and knows nothing of this guest yet. */
  onHost(room?: string): void;
  onTrouble(trouble: Trouble): void;
  onText(text: string): void;
}

export interface Line {
  ask(text: string): Promise<RelayAnswer>;
  close(): void;
}

const ANSWER_MS = 12_000;
const REFUSED_RETRY_MS = 2000;

export function relayLine(socket: Socket<FromRelay, ToRelay>, close: () => void, listener: LineListener): Line {
  let retry: ReturnType<typeof setTimeout> | undefined;
  socket.on('host', (room, present) => (present ? listener.onHost(room) : listener.onTrouble('no-host')));
  socket.on('told', listener.onText);
  socket.on('disconnect', () => listener.onTrouble('no-relay'));
  socket.on('connect_error', ({ message }) => {
    listener.onTrouble(socket.active ? 'no-relay' : (message as RelayRefusal));
    // Socket.IO takes a refusal as final, but a room may yet open or empty.
    if (!socket.active) retry = setTimeout(() => socket.connect(), REFUSED_RETRY_MS);
  });
  return {
    ask: (text) =>
      socket
        .timeout(ANSWER_MS)
        .emitWithAck('ask', text)
        .catch((): RelayAnswer => ({ refused: 'no-host' })),
    close() {
      clearTimeout(retry);
      close();
    },
  };
}

/** For a display in another window of the hosting browser. It only ever says hello, which needs no answer. */
export function windowLine(token: string, listener: LineListener): Line {
  const channel = windowChannel(token);
  const from = randomId();
  const post = (text?: string): void => channel.postMessage({ from, text } satisfies WindowMessage);
  const leave = (): void => post();
  channel.onmessage = ({ data }: MessageEvent<WindowMessage>) => {
    if ('to' in data && data.to === from) listener.onText(data.text);
    if ('present' in data) (data.present ? listener.onHost : () => listener.onTrouble('no-host'))();
  };
  globalThis.addEventListener?.('pagehide', leave);
  queueMicrotask(() => listener.onHost());
  return {
    async ask(text) {
      post(text);
      return { text: '{}' };
    },
    close() {
      globalThis.removeEventListener?.('pagehide', leave);
      leave();
      channel.close();
    },
  };
}
