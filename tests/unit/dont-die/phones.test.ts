// biome-ignore-all assist/source/organizeImports: storage must be faked first
import { useFreshStorage } from '../../support/fresh-storage';
import { signal } from '@preact/signals';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createTable } from '../../../src/client/table';
import { Values } from '../../../src/client/values';
import { Id, Playthrough } from '../../../src/engine';
import { fateOfThreat } from '../../../src/games/dont-die/rules/verdict';
import { rulingDraft } from '../../../src/parts/rulings/ruling';
import { STOCK_CONCEPTS } from '../../../src/games/dont-die/content/scenarios';
import { connectRoom } from '../../../src/host/connect';
import { hostByRelay } from '../../../src/host/guest-lines';
import { Guests } from '../../../src/host/guests';
import { readInvitations } from '../../../src/host/invitations';
import { OpenGame } from '../../../src/host/open-game';
import { save } from '../../../src/host/saver';
import { rowOf } from '../../../src/storage/game-row';
import {
  ADA,
  BO,
  CY,
  gameOf,
  HANDS,
  VERA,
  WIRES,
  kill,
  namesOnly,
  OTIS,
  roll,
  settle,
  WATER,
  WREN,
} from '../../support/dont-die';
import { rules } from '../../support/dont-die-bot';
import { english } from '../../support/english';
import { phoneAt, socketTo, testRelay, until } from '../../support/relay';

useFreshStorage();

/** Hosts a game through a real relay. `seat` lets in a phone, or without a player a display. */
async function hosted({ gameId, entries, timeline }) {
  const relay = await testRelay();
  await save({ row: rowOf('dont-die', rules, entries, timeline), entries });
  const game = await OpenGame.open(gameId, async () => rules);
  const options = { release: '1.0.0', stopped: signal(false), onStop() {} };
  const guests = new Guests(game, { seats: ({ players }) => players }, await readInvitations(gameId), options);
  const socket = socketTo(relay.port, { key: guests.key });
  const status = hostByRelay(guests, socket);
  const phones = [];
  onTestFinished(async () => {
    for (const { visit } of phones) visit.close();
    socket.disconnect();
    guests.close();
    await Promise.all([game.close(), relay.stop()]);
  });
  await until(() => status.value.is === 'open');
  async function seat(player) {
    const phone = phoneAt(relay.port, status.value.room.slice(0, 6));
    phones.push(phone);
    await until(() => phone.visit.showing.value);
    phone.visit.knock(player);
    await until(() => guests.attendance.value.knocks.length);
    await guests.letIn(guests.attendance.value.knocks[0]);
    await until(() => phone.visit.showing.value.as === 'guest');
    return phone;
  }
  return { game, room: connectRoom(game), seat };
}

const offer = (who) => ({ type: 'offer-asset', who, asset: `${who}.1` });

/** Every message to Bo's phone, to a display and to Cy's phone, in a game where all but Bo are on the given side. */
async function witnessed(side) {
  const { seed, entries } = gameOf([], { options: ['secret-factions'] });
  const dealt = (event) => (event.type === 'slip-dealt' && event.player !== BO ? { ...event, side } : event);
  const twin = new Playthrough(rules, seed, 0).add({ track: 'rules', seed, events: entries[0].events.map(dealt) });
  const { room, seat } = await hosted(twin);
  const screens = [await seat(BO), await seat(undefined), await seat(CY)];
  const [bo, , cy] = screens;
  const moves = [
    [cy.visit, { type: 'see-slip', player: CY }],
    [bo.visit, offer(OTIS)],
    [
      room,
      {
        type: 'draw',
        id: 's1',
        ink: 'red',
        width: 9,
        path: [
          [5, 5],
          [90, 90],
        ],
      },
    ],
    [room, roll([1, 1], { lent: ['c2.1'] })],
    [cy.visit, { type: 'offer-hero-die', by: CY, sides: 6, faces: [2] }],
    [room, settle()],
    [room, kill(WREN)],
  ];
  for (const [sender, command] of moves) {
    expect(await sender.send([command])).toBeUndefined();
    for (const { visit } of screens) await visit.history();
  }
  return screens.map(({ wire }) => wire.map((text) => text.replace(/\b[\da-z]{32}\b/g, 'id')));
}

test('twin games that differ in the others’ slips give a phone and a display the same messages', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const [bo, display, cy] = await witnessed('protagonist');
  const twin = await witnessed('antagonist');
  expect(twin.slice(0, 2)).toEqual([bo, display]);
  expect(twin[2]).not.toEqual(cy);
  expect(display.join()).toContain('stroke-drawn');
  expect(display.join()).not.toMatch(/tagonist|seed/);
});

async function eightPhones() {
  const host = await hosted(namesOnly({ players: 8 }));
  const phones = [];
  for (const { id } of host.room.frame.value.view.players) phones.push({ player: id, ...(await host.seat(id)) });
  return { ...host, phones };
}

test('eight phones write their Dangers and characters at once, and only a real clash is refused', async () => {
  const { room, phones } = await eightPhones();
  const atOnce = (commandOf) => Promise.all(phones.map(({ visit, player }, n) => visit.send([commandOf(player, n)])));
  const bring = (player, n, changes) => ({
    type: 'bring-character',
    player,
    concept: { ...STOCK_CONCEPTS[n], ...changes },
  });

  expect((await atOnce((player, n) => ({ type: 'name-danger', player, name: `Eel ${n}` }))).filter(Boolean)).toEqual(
    [],
  );
  const refusals = await atOnce((player, n) => bring(player, n, n < 2 && { name: 'Sam' }));
  expect(refusals.filter(Boolean).map(({ reason }) => english(reason))).toEqual([expect.stringContaining('Sam')]);

  const loser = refusals.findIndex(Boolean);
  expect(await phones[loser].tap(bring(phones[loser].player, loser))).toBeUndefined();
  await room.send([{ type: 'choose-disaster', central: WATER, goalKind: 'escape', goal: 'Get out' }]);
  const { owed, characters, dangers } = room.frame.value.view;
  expect([owed, dangers.length]).toEqual(['play', 8]);
  expect(characters.map(({ player }) => player)).toEqual(phones.map(({ player }) => player));
});

test('offers from two phones, and the tablet’s roll, do not make each other stale', async () => {
  const { room, seat } = await hosted(gameOf());
  const [bo, cy] = [await seat(BO), await seat(CY)];
  const seen = room.frame.value.seq;
  expect(await Promise.all([bo.tap(offer(OTIS)), cy.tap(offer(WREN))])).toEqual([undefined, undefined]);
  expect(await room.send([roll([4])], seen)).toBeUndefined();
});

test('a phone’s move leaves the tablet’s picks standing, and a slip read there is not handed over', async () => {
  const { room, seat } = await hosted(gameOf([], { options: ['secret-factions'] }));
  const table = createTable(room, new Values(), { onCommit() {}, onRefusal() {} });
  const picks = () => rulingDraft(table, 'meters', { to: Id }, { to: VERA });
  picks().set({ to: WREN });
  await (await seat(BO)).tap({ type: 'see-slip', player: BO });
  expect(english(room.frame.value.lines)).toEqual(['Bo reads the secret slip on a phone.']);
  expect(picks().value.to).toBe(WREN);
  await table.send(kill(OTIS));
  expect(picks().value.to).toBe(VERA);
});

test('the display marks a Danger only if the roller’s pick cannot change it', () => {
  const fates = (faces) => {
    const { state } = gameOf([roll(faces, { own: [HANDS] })]);
    return [WATER, WIRES].map((id) => fateOfThreat(state, state.challenge, id)).join();
  };
  expect(
    [
      [4, 4],
      [4, 1],
      [1, 2],
    ].map(fates),
  ).toEqual(['beaten,beaten', 'open,open', 'unbeaten,unbeaten']);
});

test('a phone’s command for another seat, or for the table, is refused', async () => {
  const { game, seat } = await hosted(gameOf([], { options: ['secret-factions'] }));
  const { tap } = await seat(BO);
  const forged = [
    offer(WREN),
    { type: 'see-slip', player: ADA },
    { type: 'offer-hero-die', by: CY, sides: 6 },
    { type: 'name-danger', player: ADA, name: 'Eels' },
    { type: 'bring-character', player: ADA, concept: STOCK_CONCEPTS[7] },
    roll([4]),
    kill(WREN),
    { type: 'stop-game' },
  ];
  for (const command of forged) expect(await tap(command), command.type).toBe('forbidden');
  expect(await tap({ ...offer(WREN), who: OTIS })).toBe('not-lendable');
  expect(game.timeline.steps).toHaveLength(1);
});
