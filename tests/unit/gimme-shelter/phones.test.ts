// biome-ignore-all assist/source/organizeImports: storage must be faked first
import '../../support/fresh-storage';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { storyOf } from '../../../src/engine/story';
import { RESOURCES } from '../../../src/games/gimme-shelter/rules/fields';
import { chronicle } from '../../../src/games/gimme-shelter/ui/paper/chronicle';
import { connect, connectRoom } from '../../../src/host/connect';
import { OpenGame } from '../../../src/host/open-game';
import { rowOf } from '../../../src/storage/game-row';
import { english } from '../../support/english';
import {
  ADA,
  BLACK,
  BO,
  bunker,
  CYRUS,
  DEE,
  END_DAY,
  FEED_ALL,
  give,
  leave,
  look,
  sicken,
  START_DAY,
  THEO,
  TURN_CARDS,
} from '../../support/gimme-shelter';
import { rules } from '../../support/gimme-shelter-bot';

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: bunker().now }));
afterEach(() => void vi.useRealTimers());

/** A game as the tablet hosts it, with a phone in every seat. */
function hosted({ entries, timeline }) {
  const game = OpenGame.inMemory(rules, { row: rowOf('gimme-shelter', rules, entries, timeline), entries });
  const phones = Object.fromEntries(
    timeline.state.characters.map(({ id }) => [id, connect(game, { player: id, onPhone: true })]),
  );
  return { game, room: connectRoom(game), phones };
}
const tap = async (screen, ...commands) => (await screen.send(commands, screen.frame.value.seq))?.refused;
const linesAt = async (screen) => english(await screen.history()).flatMap(({ lines }) => lines);
const stock = (holder, count = 3) => ({
  type: 'rule-supplies',
  holder,
  change: { food: count, medicine: count, ammo: count },
});
const eat = (who) => look(who, { use: 'eat', resource: 'food', from: who, to: who });
const ask = (motion = { kind: 'share' }) => ({ type: 'open-poll', motion });
const ballot = (who, aye) => ({ type: 'cast-ballot', who, aye });
const count = (ayes = 0, noes = 0) => ({ type: 'count-poll', ayes, noes });

/** All that Dee's phone, a display and the tablet are given. `hidden` seeds what the others do in secret. */
async function witnessed(seed, hidden, secrets) {
  const [open, covert] = [chanceFrom(`open ${seed}`)(), chanceFrom(`hidden ${seed} ${hidden}`)()];
  const closedBooks = seed % 2 === 1;
  const { game, room, phones } = hosted(
    bunker({ food: 60, players: 6, closedBooks, ...secrets }).play(stock(ADA), stock(BO), stock(DEE), leave('p6')),
  );
  const screens = [phones[DEE], connect(game, 'room'), room];
  const seen = screens.map(() => []);
  for (const [at, { frame }] of screens.entries()) frame.subscribe((next) => seen[at].push(JSON.stringify(next)));
  const others = [THEO, ADA, BO, CYRUS];
  let made = 0;
  async function meanwhile() {
    for (let left = hidden ? covert.die(3) : 0; left > 0; left--) {
      const [who, to] = covert.shuffle(others);
      // Too far ahead to sound, which the room would hear.
      await tap(phones.p6, { type: 'queue-noise', who: 'p6', day: game.timeline.state.day + 6, noise: 'megaphone' });
      const fromStore = who === THEO && give(closedBooks ? 'medicine' : 'ammo', to);
      if (!(await tap(phones[who], look(who, fromStore || give(covert.pick(RESOURCES), to, who))))) made++;
    }
  }
  const goBack = (way) => room[way]('rules', room.frame.value[way]?.seq);
  async function poll() {
    await tap(room, ask({ kind: 'other', question: 'Sing?' }));
    const ayes = covert.shuffle([true, true, false, false]);
    for (const [at, who] of others.entries()) {
      if (hidden) await tap(phones[who], ballot(who, !ayes[at]));
      await tap(phones[who], ballot(who, ayes[at]));
    }
    return tap(room, count(1));
  }
  const steps = [
    ...[END_DAY, FEED_ALL, START_DAY, { type: 'extend' }, sicken(CYRUS), look(BO), { type: 'draw-event' }].map(
      (command) => () => tap(room, command),
    ),
    ...[eat(DEE), look(DEE, give('food', ADA, DEE))].map((command) => () => tap(phones[DEE], command)),
    ...[() => goBack('undo'), () => goBack('redo'), poll],
  ];
  for (let step = 0; step < 20; step++) {
    const since = room.frame.value.seq;
    await meanwhile();
    seen[2].push(since === room.frame.value.seq, await open.pick(steps)());
  }
  for (const [at, screen] of screens.entries()) seen[at].push(JSON.stringify(await screen.history()));
  return { seen, made };
}

test.each([0, 1, 2, 3, 4, 5, 6, 7])(
  'twin games give a seat, the display and the tablet the same: seed %i',
  async (seed) => {
    const plain = await witnessed(seed, 0);
    expect(plain.seen[0].length).toBeGreaterThan(8);
    const busy = await witnessed(seed, 1);
    expect(busy.made).toBeGreaterThan(5);
    expect(busy.seen).toEqual(plain.seen);
    expect((await witnessed(seed, 2, { ammo: 7, disaster: BLACK, duration: 'K' })).seen).toEqual(plain.seen);
  },
);

test('twenty phones that act at once all succeed', async () => {
  const played = bunker({ players: 20 });
  const seats = played.state.characters.map(({ id }) => id);
  const { game, room, phones } = hosted(played.play(...seats.map((who) => stock(who)), ask()));
  const parts = ['tie', 'attitude', 'label'];
  for (const move of [
    (who, at) => look(who, give('ammo', seats[(at + 1) % 20], who)),
    eat,
    (who, at) => ballot(who, at < 11),
    (who, at) =>
      at ? { type: 'set-family-story', who, [parts[at % 3]]: who } : { type: 'set-persona', who, alias: 'Boss' },
  ]) {
    expect(await Promise.all(seats.map((who, at) => tap(phones[who], move(who, at))))).toEqual(
      Array(20).fill(undefined),
    );
  }
  const { characters, families } = game.timeline.state;
  expect(characters.map(({ pocket }) => pocket)).toEqual(Array(20).fill({ food: 2, medicine: 3, ammo: 3 }));
  expect(families.flatMap((family) => parts.flatMap((part) => family[part] || [])).sort()).toEqual(
    seats.slice(1).sort(),
  );
  await tap(room, count());
  expect(await linesAt(room)).toContain('The vote to run the store by majority passes: 11 for, 9 against.');
});

test('a phone cannot act for another seat, or reach what is not its own', async () => {
  const { game, phones } = hosted(bunker().play(stock(BO), ask()));
  const { state } = game.timeline;
  const forged = [
    look(BO, give('food', ADA, BO)),
    ballot(BO, true),
    { type: 'set-family-story', who: CYRUS, tie: 'None' },
    count(5),
    { type: 'drop-poll' },
  ];
  for (const command of forged) expect(await tap(phones[ADA], command)).toBe('forbidden');
  expect(await tap(phones[ADA], look(ADA, give('food', ADA, BO)))).toBe('not-yours');
  expect(await tap(phones[ADA], look(ADA, give('food', ADA)))).toBe('not-controller');
  expect(game.timeline.state).toBe(state);
});

test('a gift reaches its receiver with no line, cue or turn, and says who gave it', async () => {
  const { phones } = hosted(bunker());
  const before = phones[ADA].frame.value;
  await tap(phones[THEO], look(THEO, give('ammo', ADA)));
  await tap(phones[THEO], look(THEO, give('ammo', ADA)));
  expect(phones[ADA].frame.value).toMatchObject({ lines: [], cues: [], turn: before.turn });
  expect(phones[ADA].frame.value.view.received).toEqual([{ by: THEO, resource: 'ammo', count: 2, day: 1 }]);
  expect(phones[BO].frame.value.seq).toBe(0);
});

test('the room sees that someone has eaten or is well, and never by whose hand', async () => {
  const { room, phones } = hosted(bunker().play(stock(ADA), sicken(BO)));
  const [{ undo, turn }, lines] = [room.frame.value, await linesAt(room)];
  await tap(phones[ADA], eat(ADA));
  await tap(phones[ADA], look(ADA, { use: 'treat', resource: 'medicine', from: ADA, to: BO }));
  expect(room.frame.value.view.characters.slice(1, 3)).toMatchObject([{ plate: 1 }, { health: 'well' }]);
  expect(room.frame.value).toMatchObject({ undo, turn, lines: [], cues: [] });
  expect(await linesAt(room)).toEqual(lines);
});

test('a cure that breaks a hold is as secret as any, and its healer is told when it goes back', async () => {
  const { room, phones } = hosted(bunker().play(stock(ADA), sicken(BO), { type: 'restrain', who: BO, by: [DEE] }));
  const { undo, turn } = room.frame.value;
  await tap(phones[ADA], look(ADA, { use: 'treat', resource: 'medicine', from: ADA, to: BO }));
  expect(room.frame.value.view.characters[2]).toMatchObject({ health: 'well', heldBy: [] });
  expect(room.frame.value).toMatchObject({ undo, turn, lines: [] });
  await room.undo('rules', undo.seq);
  expect([ADA, BO].map((who) => phones[who].frame.value.takenBack.length)).toEqual([1, 0]);
});

test('a leaver’s phone gets the cards only after the door has shut, by a look that the room is told of', async () => {
  const { room, phones } = hosted(bunker().play({ type: 'leave', who: [BO] }));
  const cards = () => Object.keys(phones[BO].frame.value.view.cards);
  expect(await tap(phones[BO], look(BO))).toBe('at-door');
  await tap(room, { type: 'shut-door', seen: false });
  expect(cards()).toEqual([]);
  await tap(phones[BO], look(BO));
  expect(cards()).toEqual(['duration', 'disaster']);
  expect(english(room.frame.value.lines)).toEqual(['Bo takes a private look.']);
  expect((await room.undo('rules')).refused).toBe('ask-first');
});

test('a count adds hands to the last ballot of each who is still inside', async () => {
  const { room, phones } = hosted(bunker().play(ask({ kind: 'elect', who: ADA })));
  for (const [who, aye] of [
    [ADA, false],
    [ADA, true],
    [BO, false],
    [THEO, false],
  ])
    await tap(phones[who], ballot(who, aye));
  expect(JSON.stringify([room, phones[ADA]].map(({ frame }) => frame.value))).not.toContain('aye');
  await tap(room, leave(BO));
  expect(await tap(phones[BO], ballot(BO, true))).toBe('outside');
  expect(await tap(room, count(3))).toBe('too-many-voices');
  await tap(room, count(1));
  expect(await linesAt(room)).toContain('The vote to give the store to Ada passes: 2 for, 1 against.');
  expect(await tap(phones[DEE], ballot(DEE, true))).toBe('no-poll');
});

test('the history and the chronicle tell the secret moves once the game is over', async () => {
  const { game, room, phones } = hosted(bunker().play(ask()));
  const told = ['In secret, Theo gives Ada 1 ammo from the store.', 'In secret, Bo votes against.'];
  await tap(phones[THEO], look(THEO, give('ammo', ADA)));
  await tap(phones[BO], ballot(BO, false));
  for (const command of [count(), { type: 'end-game' }, TURN_CARDS[0]]) await tap(room, command);
  expect((await linesAt(room)).join()).not.toContain('In secret');
  await tap(room, TURN_CARDS[1]);
  expect(await linesAt(room)).toEqual(expect.arrayContaining(told));
  const story = storyOf(rules, game.timeline);
  const { omits } = chronicle(story);
  const beats = story.beats.filter(({ events }) => !events.every(omits));
  expect(english(beats.flatMap(({ lines }) => lines))).toEqual(expect.arrayContaining(told));
});
