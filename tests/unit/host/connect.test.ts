// biome-ignore-all assist/source/organizeImports: storage must be faked first
import { useFreshStorage } from '../../support/fresh-storage';
import { expect, test, vi } from 'vitest';
import { connectReplay } from '../../../src/client/replay';
import { connect, connectRoom } from '../../../src/host/connect';
import { keepDeadlines } from '../../../src/host/deadlines';
import { startGame } from '../../../src/host/new-game';
import { OpenGame } from '../../../src/host/open-game';
import { english } from '../../support/english';
import { jars, roll } from '../../support/jar-game';

useFreshStorage();

const open = (id, rules = jars) => OpenGame.open(id, async () => rules);
const begin = async (rules) => open(await startGame('jars', jars, { type: 'open', names: ['Ada', 'Zoë'] }, []), rules);
const tapOn = (connection, ...commands) => connection.send(commands, connection.frame.value.seq);
const codes = async (...sent) => (await Promise.all(sent)).map((refusal) => refusal?.refused);
const RING = { type: 'ring' };

test('each viewer gets a frame of plain JSON, with cues and lines for that viewer, and no seed or event', async () => {
  const game = await begin();
  const [room, ada] = [connectRoom(game), connect(game, { player: 'Ada' })];
  await tapOn(room, roll('Ada'));
  const { beans } = game.timeline.state.jars[0];
  expect(room.frame.value).toMatchObject({
    seq: 1,
    undo: { label: 'Ada’s roll' },
    lines: ['Roll 1: Ada rolled a die.'],
  });
  expect(room.frame.value.cues).toEqual([{ sound: 'rattle' }]);
  expect(ada.frame.value.cues).toEqual([{ sound: 'rattle', effect: { name: 'face', value: beans } }]);
  const text = JSON.stringify(room.frame.value);
  expect(JSON.parse(text)).toEqual(room.frame.value);
  expect(text).not.toMatch(new RegExp(`${game.timeline.seed}|"type"`));
});

test('a player sends only what is theirs, the room all but the host’s, and a spectator nothing', async () => {
  const game = await begin();
  const may = async (viewer) => {
    const { send } = connect(game, viewer);
    return codes(...[roll('Ada'), roll('Zoë'), RING, { type: 'pause' }, { type: 'hush' }].map((one) => send([one])));
  };
  expect(await may({ player: 'Ada' })).toEqual([undefined, 'forbidden', undefined, 'forbidden', 'forbidden']);
  expect(await may('room')).toEqual([undefined, undefined, undefined, undefined, 'forbidden']);
  expect(await may('all')).toEqual(Array(5).fill('forbidden'));
});

test('several commands are one entry and one undo, or nothing at all', async () => {
  const game = await begin();
  const room = connectRoom(game);
  expect(await codes(tapOn(room, roll('Ada'), roll('Cy')), tapOn(room, RING, { type: 'pause' }))).toEqual([
    'nobody',
    'mixed-tracks',
  ]);
  await tapOn(room, roll('Ada'), roll('Zoë'), RING);
  expect([game.log.entries.length, room.frame.value.view.rolls]).toEqual([2, 2]);
  await room.undo('rules', 1);
  expect(english(room.frame.value)).toMatchObject({
    view: { rolls: 0, bell: 'still' },
    lines: ['Took back Ada’s roll.'],
    cues: [],
  });
});

test('a second tap from the same frame is stale, unless it names no frame', async () => {
  const room = connectRoom(await begin());
  expect(await codes(tapOn(room, RING), tapOn(room, RING))).toEqual([undefined, 'stale']);
  expect(await codes(room.send([RING]), room.send([RING]))).toEqual([undefined, undefined]);
});

test('two screens can act at once, unless one changes what the other’s command would do', async () => {
  const game = await begin();
  const [ada, zoe] = ['Ada', 'Zoë'].map((player) => connect(game, { player }));
  expect(await codes(tapOn(ada, roll('Ada')), tapOn(zoe, RING))).toEqual([undefined, undefined]);

  const room = connectRoom(game);
  const pause = { type: 'pause' };
  expect(await codes(game.attempt({ type: 'hush' }), tapOn(room, pause))).toEqual([undefined, 'stale']);
});

test('taking back what was seen needs agreement to that very entry', async () => {
  const room = connectRoom(await begin());
  await tapOn(room, roll('Ada'));
  await tapOn(room, RING);
  expect(await codes(room.undo('rules'), room.undo('rules'))).toEqual([undefined, 'ask-first']);
  expect(await codes(room.undo('rules', 2), room.undo('rules', 1))).toEqual(['stale', undefined]);
});

test('a view that throws leaves a frame that can still undo', async () => {
  const view = (state) => (state.bell === 'ringing' ? state.clapper.weight : state);
  const room = connectRoom(await begin({ ...jars, view }));
  await tapOn(room, RING);
  expect(room.frame.value).toMatchObject({ fault: expect.stringContaining('weight'), undo: { seq: 1 } });
  await room.undo('rules');
  expect(room.frame.value.fault).toBeUndefined();
});

test('a replay shows the past, and takes no command', async () => {
  const room = connectRoom(await begin());
  for (const command of [roll('Ada'), { type: 'draw', mark: 'x' }, roll('Zoë')]) await tapOn(room, command);
  const past = await connectReplay(room, 1);
  const shown = () => [past.frame.value.view.rolls, past.frame.value.tracks.map.marks.length];
  expect(shown()).toEqual([1, 0]);
  await past.seek(3);
  expect(shown()).toEqual([2, 1]);
  expect(await codes(past.send([RING]), past.undo('rules'))).toEqual(['replaying', 'replaying']);
});

test('another tab follows each entry without a sound, even one that storage refused', async () => {
  const game = await begin();
  const other = await open(game.id);
  const following = connectRoom(other);
  await game.attempt(roll('Ada'));
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(() => {
    throw new DOMException('no', 'QuotaExceededError');
  });
  await game.attempt(roll('Zoë'));
  await expect.poll(() => following.frame.value).toMatchObject({ view: { rolls: 2 }, cues: [] });
  expect(other.log.entries).toEqual(game.log.entries);
});

test('the host keeps a deadline with no screen at all, and marks one that passed while it was closed', async () => {
  const ringsFor = (milliseconds) => {
    const since = Date.now();
    const deadline = { since, at: since + milliseconds, expire: () => ({ type: 'hush' }) };
    return { ...jars, due: ({ bell }) => (bell === 'ringing' ? deadline : undefined) };
  };
  const game = await begin(ringsFor(30));
  const room = connectRoom(game);
  const stop = keepDeadlines(game);
  await game.attempt(RING);
  await expect.poll(() => room.frame.value).toMatchObject({ view: { bell: 'still' }, overdue: false });
  stop();

  await game.attempt(RING);
  await game.close();
  const later = await open(game.id, ringsFor(0));
  const reopened = connectRoom(later);
  const stopAgain = keepDeadlines(later);
  await expect.poll(() => reopened.frame.value).toMatchObject({ view: { bell: 'still' }, overdue: true });
  stopAgain();
});
