/** The two ways by which guests reach a host. */
import { type ReadonlySignal, signal } from '@preact/signals';
import type { Socket } from 'socket.io-client';
import type { FromRelay, ToRelay } from '../engine/relay';
import { type WindowMessage, windowChannel } from '../engine/screens';
import type { Guests } from './guests';

/** `room` is known from the first time that the room opens. */
export interface RelayStatus {
  is: 'connecting' | 'open' | 'lost' | 'full' | 'elsewhere';
  room?: string;
}

/** Hosts the relay's room over a socket that shows `guests.key`. Closing the socket ends it. */
export function hostByRelay(guests: Guests, socket: Socket<FromRelay, ToRelay>): ReadonlySignal<RelayStatus> {
  const status = signal<RelayStatus>({ is: 'connecting' });
  const become = (is: RelayStatus['is']): void => {
    status.value = { ...status.peek(), is };
  };
  const here = new Set<string>();
  socket.on('opened', (room) => {
    status.value = { is: 'open', room };
  });
  socket.on('ask', (guest, text, answer) => {
    here.add(guest);
    void guests.receive(guest, text, (told) => socket.emit('tell', guest, told)).then(answer);
  });
  socket.on('left', (guest) => {
    here.delete(guest);
    guests.leave(guest);
  });
  socket.on('connect_error', ({ message }) => become(message === 'relay-full' ? 'full' : 'lost'));
  socket.on('disconnect', (reason) => {
    for (const guest of here) guests.leave(guest);
    here.clear();
    become(reason === 'io server disconnect' ? 'elsewhere' : 'lost');
  });
  return status;
}

/** Serves the windows of this browser that hold the display's token. Returns a way to stop. */
export function hostWindows(guests: Guests): () => void {
  const channel = windowChannel(guests.displayToken);
  const post = (message: WindowMessage): void => channel.postMessage(message);
  const here = new Set<string>();
  channel.onmessage = ({ data }: MessageEvent<WindowMessage>) => {
    if (!('from' in data)) return;
    here.add(data.from);
    if (data.text === undefined) guests.leave(data.from);
    else void guests.receive(data.from, data.text, (text) => post({ to: data.from, text }));
  };
  const listening = new AbortController();
  for (const moment of ['pagehide', 'pageshow']) {
    globalThis.addEventListener?.(moment, () => post({ present: moment === 'pageshow' }), { signal: listening.signal });
  }
  post({ present: true });
  return () => {
    for (const guest of here) guests.leave(guest);
    post({ present: false });
    listening.abort();
    channel.close();
  };
}
