// biome-ignore-all assist/source/organizeImports: storage must be faked first
import { useFreshStorage } from '../../support/fresh-storage';
import { signal } from '@preact/signals';
import { afterEach, expect, test, vi } from 'vitest';
import { Playthrough } from '../../../src/engine';
import { connectRoom } from '../../../src/host/connect';
import { hostByRelay } from '../../../src/host/guest-lines';
import { Guests } from '../../../src/host/guests';
import { readInvitations } from '../../../src/host/invitations';
import { OpenGame } from '../../../src/host/open-game';
import { save } from '../../../src/host/saver';
import { rowOf } from '../../../src/storage/game-row';
import { english } from '../../support/english';
import { phoneAt, socketTo, testRelay, until } from '../../support/relay';
import { rules } from '../../third-game/rules';

useFreshStorage();
const toClose = [];
afterEach(async () => {
  for (const close of toClose.splice(0).reverse()) await close();
  vi.useRealTimers();
});

const [ADA, BO, CY] = ['p1', 'p2', 'p3'];
const pass = (who, to) => ({ type: 'pass', who, to });
const add = (who, beans = 1) => ({ type: 'add-beans', who, beans });
const beansOf = ({ game }) => game.timeline.state.jars.map(({ beans }) => beans);
const isUp = ({ visit }) => !visit.trouble.value && visit.showing.value?.as === 'guest';

async function hostAt(port, id) {
  const game = await OpenGame.open(id, async () => rules);
  const stopped = signal(false);
  const options = { release: '1.0.0', stopped, onStop: () => (stopped.value = true) };
  const guests = new Guests(game, { seats: ({ jars }) => jars }, await readInvitations(id), options);
  const socket = socketTo(port, { key: guests.key });
  const status = hostByRelay(guests, socket);
  await until(() => status.value.is === 'open');
  const close = async () => {
    socket.disconnect();
    guests.close();
    await game.close();
  };
  toClose.push(close);
  const code = status.value.room.slice(0, 6);
  const arrive = (how) => {
    const phone = phoneAt(port, code, how);
    toClose.push(() => phone.visit.close());
    return phone;
  };
  async function seat(player) {
    const phone = arrive();
    await until(() => phone.visit.showing.value);
    phone.visit.knock(player);
    await until(() => guests.attendance.value.knocks.length);
    await guests.letIn(guests.attendance.value.knocks[0]);
    await until(() => isUp(phone));
    return phone;
  }
  return { game, guests, room: connectRoom(game), stopped, socket, close, arrive, seat };
}

async function table(seed = 'seed') {
  const relay = await testRelay();
  toClose.push(relay.stop);
  const played = new Playthrough(rules, seed, Date.now());
  played.attempt([...['Ada', 'Bo', 'Cy'].map((name) => ({ type: 'join', name })), add(ADA, 30), add(BO, 30)]);
  await save({ row: rowOf('beans', rules, played.entries, played.timeline), entries: played.entries });
  return { relay, ...(await hostAt(relay.port, played.gameId)) };
}

/** All that Cy's phone, a display and the tablet are given, with the random ids blanked. */
async function witnessed({ secretly, seed }) {
  const host = await table(seed);
  const { room } = host;
  const [ada, cy, display] = [await host.seat(ADA), await host.seat(CY), await host.seat(undefined)];
  const tablet = [];
  room.frame.subscribe((frame) => tablet.push(frame));
  const meanwhile = async () => secretly && expect(await ada.visit.send([pass(ADA, BO)])).toBeUndefined();
  const agree = async (way) =>
    tablet.push(await room[way]('rules'), await room[way]('rules', room.frame.value[way].seq));

  await meanwhile();
  await room.send([add(CY, 2)]);
  const old = room.frame.value.seq;
  await meanwhile();
  await room.send([{ type: 'roll', who: BO }]);
  await meanwhile();
  await agree('undo');
  await meanwhile();
  await agree('redo');
  await meanwhile();
  await cy.visit.history();
  await cy.tap({ type: 'look', who: CY });
  await meanwhile();
  tablet.push(await room.send([add(CY)], old), await room.history(), await room.frameAt(2));
  await cy.visit.history();
  await display.visit.history();
  const seen = [cy.wire, display.wire, [JSON.stringify(tablet)]].map((texts) =>
    texts.map((text) => text.replace(/\b[\da-z]{32}\b/g, 'id')),
  );
  return { seen, beans: beansOf(host) };
}

test('twin games that differ in their secrets, or in a secret move, give every other screen the same', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const plain = await witnessed({});
  expect(plain.seen[0].length).toBeGreaterThan(10);
  for (const difference of [{ secretly: true }, { seed: 'another' }]) {
    const twin = await witnessed(difference);
    expect(twin.beans).not.toEqual(plain.beans);
    expect(twin.seen).toEqual(plain.seen);
  }
  expect(plain.seen.join()).not.toContain('seed');
});

test('a secret move makes no other command stale, and is told once the game is over', async () => {
  const { room, seat } = await table();
  const ada = await seat(ADA);
  const other = await seat(CY);
  const seen = other.visit.frame.value.seq;
  await room.send([{ type: 'look', who: CY }]);
  await until(() => ada.visit.frame.value.turn === 1);
  await ada.tap(pass(ADA, BO));
  const lines = async (connection) => (await connection.history()).flatMap((item) => item.lines);
  expect(await lines(ada.visit)).toContain('Ada passes Bo a bean.');
  expect(await lines(room)).not.toContain('Ada passes Bo a bean.');
  // The bean changes who wins the count.
  expect(await other.visit.send([{ type: 'count' }], seen)).toBeUndefined();
  expect(await lines(room)).toContain('Ada passes Bo a bean.');
});

test('Undo takes later secret moves back, and tells an owner who was away', async () => {
  const host = await table();
  const ada = await host.seat(ADA);
  await host.room.send([add(CY)]);
  await ada.visit.send([pass(ADA, BO)]);
  ada.visit.close();
  expect(await host.room.undo('rules')).toMatchObject({ refused: 'ask-phones' });
  await host.room.undo('rules', 1);
  expect(beansOf(host)).toEqual([30, 30, 0]);
  await host.close();
  const again = await hostAt(host.relay.port, host.game.id);
  const back = again.arrive({ values: ada.values });
  await until(() => isUp(back));
  expect(english(back.visit.frame.value.takenBack)).toEqual([{ seq: 3, label: 'the bean for Bo' }]);
  await again.guests.free(ADA);
  await again.room.send([add(CY)]);
  expect(await again.room.undo('rules')).toBeUndefined();
});

test('a device has only the seat that it was given, for as long as it is given', async () => {
  const host = await table();
  const stranger = host.arrive();
  await until(() => stranger.visit.showing.value);
  const ask = async ({ socket }, request) =>
    JSON.parse((await socket.emitWithAck('ask', request)).text).refusal?.refused;
  const move = JSON.stringify({ type: 'send', id: 'a'.repeat(32), commands: [pass(ADA, BO)] });
  const [ada, display] = [await host.seat(ADA), await host.seat(undefined)];
  for (const guest of [stranger, display]) {
    for (const request of [move, '{"type":"stop"}', '{"type":"history"}'])
      expect(await ask(guest, request)).toBe('no-seat');
  }
  for (const junk of ['', '{', 'null', '{"type":"send"}', '['.repeat(9000)])
    expect(await ask(ada, junk)).toBe('garbled');
  expect(stranger.wire.join()).not.toContain('frame');
  expect([await ada.tap(pass(BO, ADA)), await ada.tap(add(ADA))]).toEqual(['forbidden', 'forbidden']);

  const successor = await host.seat(ADA);
  await until(() => ada.visit.sentBack.value === 'freed');
  expect(await ask(ada, move)).toBe('no-seat');
  await host.room.send([{ type: 'leave', who: ADA }]);
  await until(() => successor.visit.sentBack.value === 'freed');
  await host.guests.freeDisplays();
  await until(() => display.visit.sentBack.value === 'freed');
});

test('a move whose answer was lost is made once, across a reload of both ends and a restart of the relay', async () => {
  const host = await table();
  const ada = await host.seat(ADA);
  host.game.onChange(() => host.socket.disconnect());
  void ada.tap(pass(ADA, CY));
  await until(() => ada.visit.trouble.value);
  expect(await ada.tap(pass(ADA, CY))).toBe('behind');
  ada.visit.close();
  await host.close();
  await host.relay.stop();

  const back = host.arrive({ values: ada.values });
  expect(back.visit.memory.value.pending).toHaveLength(1);
  toClose.unshift((await testRelay({}, host.relay.port)).stop);
  const again = await hostAt(host.relay.port, host.game.id);
  await until(() => isUp(back) && !back.visit.memory.value.pending.length);
  expect([beansOf(again), back.late.value]).toEqual([[29, 30, 1], undefined]);
});

test('phones that act at once all succeed, and a double tap acts once', async () => {
  const host = await table();
  const [ada, bo] = [await host.seat(ADA), await host.seat(BO)];
  const taps = [ada.tap(pass(ADA, BO)), bo.tap(pass(BO, ADA)), ada.tap(pass(ADA, BO))];
  expect(await Promise.all(taps)).toEqual([undefined, undefined, 'stale']);
});

test('Stop from any phone looks the same to everyone, and waits for a lost line', async () => {
  const host = await table();
  const [ada, bo] = [await host.seat(ADA), await host.seat(BO)];
  ada.socket.io.engine.close();
  await until(() => ada.visit.trouble.value);
  ada.visit.stop();
  await until(() => bo.visit.showing.value.stopped && !ada.visit.stopping.value);
  expect([host.stopped.value, host.game.log.entries.length]).toEqual([true, 1]);
  host.stopped.value = false;
  await until(() => !ada.visit.showing.value.stopped);
});

test('Stop outlasts a reload of the host', async () => {
  const host = await table();
  host.stopped.value = true;
  await host.close();
  expect((await hostAt(host.relay.port, host.game.id)).stopped.value).toBe(true);
});

test('a page of another release is told so, and nothing else', async () => {
  const { visit } = (await table()).arrive({ release: '2.0.0' });
  await until(() => visit.showing.value);
  expect(visit.showing.value).toEqual({ as: 'other-release', release: '1.0.0' });
});
