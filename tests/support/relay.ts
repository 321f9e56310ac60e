import { once } from 'node:events';
import { createServer } from 'node:http';
import { effect, signal } from '@preact/signals';
import { io, type Socket } from 'socket.io-client';
import { startRelay } from '../../src/cli/relay';
import { relayLine } from '../../src/client/lines';
import { Values } from '../../src/client/values';
import { Visit } from '../../src/client/visit';
import { RELAY_LIMITS, RELAY_PATH } from '../../src/engine/relay';

/** A relay in this process, on a free port of this machine. */
export async function testRelay(limits = {}, port = 0) {
  const server = createServer();
  const relay = startRelay([server], { ...RELAY_LIMITS, ...limits });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { port: server.address().port, stop: () => relay.close() };
}

export const socketTo = (port, auth, options = {}) =>
  io(`${options.secure ? 'https' : 'http'}://127.0.0.1:${port}`, {
    ...{ path: `/${RELAY_PATH}`, transports: ['websocket'], forceNew: true, auth },
    ...{ reconnectionDelay: 20, reconnectionDelayMax: 50, ...options },
  });

/** Settles once a test of some signals holds. */
export async function until(holds) {
  let stop: () => void;
  await new Promise((done) => {
    stop = effect(() => void (holds() && done()));
  });
  stop();
}

/** A phone without a screen. `wire` gathers every text that reaches it. */
export function phoneAt(port, code, { values = new Values(), release = '1.0.0', socketOptions } = {}) {
  const wire = [];
  const late = signal();
  let socket: Socket;
  const visit = new Visit({
    ...{ release, values, key: 'visit' },
    onLateRefusal: (refusal) => (late.value = refusal),
    openLine(listener, room) {
      socket = socketTo(port, (give) => give({ room: room() ?? code }), socketOptions);
      socket.onAny((...message) => wire.push(JSON.stringify(message)));
      const line = relayLine(socket, () => socket.disconnect(), listener);
      const ask = (text) => line.ask(text).then((answer) => wire.push(JSON.stringify(answer)) && answer);
      return { ...line, ask };
    },
  });
  const tap = (command) => visit.send([command], visit.frame.value.seq).then((refusal) => refusal?.refused);
  return { visit, socket, wire, values, late, tap };
}
