import { afterEach, expect, test } from 'vitest';
import { addressForPhones } from '../../../src/app/screens/find-relay';
import { randomId } from '../../../src/engine/entry';
import { socketTo, testRelay } from '../../support/relay';

const toClose = [];
afterEach(() => Promise.all(toClose.splice(0).map((close) => close())));

const next = (socket, event) => new Promise((heard) => socket.once(event, (...given) => heard(given)));
const refusalOf = async (socket) => (await next(socket, 'connect_error'))[0].message;

async function relayWith(limits) {
  const { port, stop } = await testRelay(limits);
  toClose.push(stop);
  const connect = (auth) => {
    const socket = socketTo(port, auth, { reconnection: false });
    toClose.unshift(() => socket.disconnect());
    return socket;
  };
  const host = async (key = randomId()) => {
    const socket = connect({ key });
    socket.on('ask', (_, text, answer) => answer(`heard ${text}`));
    return { socket, key, room: (await next(socket, 'opened'))[0] };
  };
  const guest = async (room) => {
    const socket = connect({ room });
    await next(socket, 'host');
    return socket;
  };
  return { connect, host, guest };
}

test('a room belongs to its key alone, and its host reaches no guest of another', async () => {
  const { host, guest } = await relayWith();
  const ours = await host();
  const other = await host(ours.room);
  expect(other.room).not.toBe(ours.room);
  const [mine, theirs] = [await guest(ours.room.slice(0, 6)), await guest(other.room)];
  const told = next(mine, 'told');
  other.socket.emit('tell', mine.id, 'from another host');
  theirs.emit('tell', mine.id, 'from a guest');
  await theirs.emitWithAck('ask', 'anything');
  ours.socket.emit('tell', mine.id, 'from our host');
  expect(await told).toEqual(['from our host']);

  const replaced = next(ours.socket, 'disconnect');
  expect((await host(ours.key)).room).toBe(ours.room);
  await replaced;
  expect(await mine.emitWithAck('ask', 'hello')).toEqual({ text: 'heard hello' });
});

test('each limit has a refusal that names it', async () => {
  const { connect, host, guest } = await relayWith({ rooms: 1, guests: 1, guestRate: 5, fromGuest: 10 });
  const { room, socket } = await host();
  const phone = await guest(room);
  expect(await refusalOf(connect({ key: randomId() }))).toBe('relay-full');
  expect(await refusalOf(connect({ room }))).toBe('room-full');
  expect(await refusalOf(connect({ room: '000000' }))).toBe('no-room');
  expect(await phone.emitWithAck('ask', 'x'.repeat(11))).toEqual({ refused: 'too-large' });
  socket.disconnect();
  expect(await next(phone, 'host')).toEqual([room, false]);
  const answers = await Promise.all(Array.from({ length: 20 }, () => phone.emitWithAck('ask', 'x')));
  expect(new Set(answers.map(({ refused }) => refused))).toEqual(new Set(['no-host', 'too-fast']));
});

test('it outlasts messages of any shape', async () => {
  const { connect, host, guest } = await relayWith();
  for (const auth of [{}, { key: 'short' }, { room: 7 }, { room: 'x'.repeat(33) }, { key: {} }]) {
    expect(await refusalOf(connect(auth))).toBe('malformed');
  }
  const { room, socket } = await host();
  const phone = await guest(room);
  for (const junk of [null, 7, {}, [[]], Buffer.from('bytes')]) {
    expect(await phone.emitWithAck('ask', junk)).toEqual({ refused: 'malformed' });
    for (const event of ['ask', 'tell', 'error', '__proto__']) phone.emit(event, junk, junk);
    socket.emit('tell', junk, 'text');
  }
  for (const raw of [`2["ask",${'['.repeat(1e5)}${']'.repeat(1e5)}]`, '9', '2{', 'x'.repeat(4e6)]) {
    const sender = await guest(room);
    sender.io.engine.write(raw);
    sender.io.engine.write('nonsense');
    await next(sender, 'disconnect');
  }
  expect(await phone.emitWithAck('ask', 'still there?')).toEqual({ text: 'heard still there?' });
});

test.each([
  ['http://localhost:4173/#/game/1', { address: '192.168.8.2' }, 'http://192.168.8.2:4173/'],
  ['http://localhost:4173/', {}, 'http://localhost:4173/'],
  ['https://club.example/bag/#/game/1', { address: '10.0.0.5' }, 'https://club.example/bag/'],
  ['https://laptop.example:4172/', { address: '192.168.8.2', secure: true }, 'http://192.168.8.2:4173/'],
])('from %s, with %o, phones go to %s', (page, info, address) => {
  expect(addressForPhones({ plainPort: 4173, ...info }, new URL(page))).toBe(address);
});
