// biome-ignore-all assist/source/organizeImports: storage must be faked first
import { clearStorage, useFreshStorage } from '../../support/fresh-storage';
import { expect, test, vi } from 'vitest';
import { linesOf } from '../../../src/engine/history';
import { undoMove } from '../../../src/engine/moves';
import { gameNamed, limitsAgreed } from '../../../src/engine/notes';
import { database } from '../../../src/storage/database';
import { appendToLog, readLog } from '../../../src/storage/logs';
import { emptyOldBin, listGames, setDeleted } from '../../../src/storage/shelf';
import { branch, playAgain, startGame } from '../../../src/host/new-game';
import { OpenGame } from '../../../src/host/open-game';
import { unsaved } from '../../../src/host/saver';
import { jarKit, jars, roll } from '../../support/jar-game';
import { english } from '../../support/english';

useFreshStorage();

// These tabs hear nothing of each other, as a frozen one does not.
vi.stubGlobal(
  'BroadcastChannel',
  class {
    postMessage() {}
    close() {}
  },
);

const open = (id) => OpenGame.open(id, async () => jars);
const begin = async () => open(await startGame('jars', jars, { type: 'open', names: ['Ada', 'Zoë'] }, []));
const storedCount = async (game) => (await readLog(game.id)).entries.length;
const failWrites = (name) =>
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(() => {
    throw new DOMException('no', name);
  });

test('nothing shows before it is stored', async () => {
  const game = await begin();
  const seenWhileWriting = [];
  const { add } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (...row) {
    seenWhileWriting.push(game.timeline.state.rolls);
    return add.apply(this, row);
  });
  await game.attempt(roll('Ada'));
  expect([seenWhileWriting, game.timeline.state.rolls]).toEqual([[0], 1]);
});

test('a game opens as it was left, with its undo, redo and summary', async () => {
  const game = await begin();
  await game.attempt(roll('Ada'));
  await game.attempt(roll('Zoë'));
  await game.commit(() => undoMove(game.timeline, 'rules'));
  await game.note(gameNamed({ name: 'Ours' }));
  const again = await open(game.id);
  expect(again.timeline.state).toEqual(game.timeline.state);
  expect([again.timeline.toUndo('rules').entry.seq, again.timeline.toRedo('rules').entry.seq]).toEqual([1, 2]);
  expect((await listGames()).map(({ title, progress }) => [title, progress])).toEqual([['Ours', '1 rolls']]);
});

test('a refusal, and a command that changes nothing, write nothing', async () => {
  const game = await begin();
  expect([(await game.attempt(roll('Cy'))).refused, await game.attempt({ type: 'pause' })]).toEqual([
    'nobody',
    undefined,
  ]);
  expect(await storedCount(game)).toBe(1);
});

test('writing the same entry again is harmless', async () => {
  const game = await begin();
  await game.attempt(roll('Ada'));
  expect([await appendToLog(game.log.row, game.log.entries), await storedCount(game)]).toEqual(['saved', 2]);
});

test('without locks, the tab that fell behind catches up and overwrites nothing', async () => {
  const first = await begin();
  const second = await open(first.id);
  await first.attempt(roll('Ada'));
  expect((await second.attempt(roll('Zoë'))).refused).toBe('overtaken');
  expect(await second.attempt(roll('Zoë'))).toBeUndefined();
  expect((await readLog(first.id)).entries.map(({ events }) => events[0].who)).toEqual([undefined, 'Ada', 'Zoë']);
});

test('on a full disk the game goes on in memory, and is saved whole once there is room', async () => {
  const game = await begin();
  const fullDisk = failWrites('QuotaExceededError');
  await game.attempt(roll('Ada'));
  await game.attempt(roll('Zoë'));
  expect([english(unsaved.value.get(game.id).why), await storedCount(game)]).toEqual([
    'this device has no room left',
    1,
  ]);
  expect((await open(game.id)).timeline.state.rolls).toBe(2);
  fullDisk.mockRestore();
  await game.saveAgain();
  expect([unsaved.value.size, await storedCount(game)]).toEqual([0, 3]);
});

test('unsaved play that another tab has overtaken is kept as a game beside it', async () => {
  const first = await begin();
  const second = await open(first.id);
  const fullDisk = failWrites('QuotaExceededError');
  await first.attempt(roll('Ada'));
  fullDisk.mockRestore();
  await second.attempt(roll('Zoë'));
  await first.saveAgain();
  const logs = await Promise.all((await listGames()).map(({ id }) => readLog(id)));
  expect(logs.map(({ entries }) => entries[1].events[0].who).sort()).toEqual(['Ada', 'Zoë']);
});

test('a closed connection is reopened, and cleared storage is filled again', async () => {
  const game = await begin();
  database.backendDB().close();
  await game.attempt(roll('Ada'));
  await clearStorage();
  await game.attempt(roll('Zoë'));
  expect([unsaved.value.size, await storedCount(game), (await listGames()).length]).toEqual([0, 3, 1]);
});

test('a log with an unknown event takes nothing more, and keeps that event for export', async () => {
  const game = await begin();
  await game.attempt(roll('Ada'));
  await database.entries.update([game.id, 1], { events: [{ type: 'juggled', balls: 3 }] });
  const later = await open(game.id);
  expect((await later.attempt(roll('Ada'))).refused).toBe('read-only');
  expect(later.log.entries[1].events).toEqual([{ type: 'juggled', balls: 3 }]);
});

test('a branch goes on from its moment, paused, and leaves a line in a running game', async () => {
  const game = await begin();
  for (const command of [{ type: 'ring' }, roll('Ada'), roll('Zoë')]) await game.attempt(command);
  const copy = await open(await branch(game, jarKit, 2));
  expect([copy.timeline.state.rolls, copy.timeline.state.bell, english(copy.log.row.title)]).toEqual([
    1,
    'paused',
    'Jars (from Round 1)',
  ]);
  expect(english(linesOf(jars, game.timeline.steps.at(-1), 'room')[0])).toContain('played on from Round 1');
  expect(await game.attempt(roll('Ada'))).toBeUndefined();
});

test('a branch has the map that replay shows, and is dated now', async () => {
  const game = await begin();
  const draw = (mark) => game.attempt({ type: 'draw', mark });
  await draw('kept');
  await draw('undone');
  await game.attempt(roll('Ada'));
  await game.commit(() => undoMove(game.timeline, 'map'));
  await draw('later');
  const tomorrow = Date.now() + 86_400_000;
  vi.spyOn(Date, 'now').mockReturnValue(tomorrow);
  const copy = await open(await branch(game, jarKit, 3));
  expect(copy.timeline.standing('map').map(({ entry }) => entry.events[0].mark)).toEqual(['kept', 'later']);
  expect(copy.log.row.playedAt).toBe(tomorrow);
});

test('playing again keeps the people and their limits, with a new seed', async () => {
  const game = await begin();
  await game.note(limitsAgreed({ lines: 'spiders', veils: '' }));
  await game.attempt(roll('Ada'));
  const { timeline, log } = await open(await playAgain(game, jarKit));
  expect([log.row.players, timeline.state.rolls, timeline.notes.lines]).toEqual([['Ada', 'Zoë'], 0, 'spiders']);
  expect(timeline.seed).not.toBe(game.timeline.seed);
});

test('a deleted game is kept for 30 days and then erased', async () => {
  const game = await begin();
  const thirtyDays = 30 * 86_400_000;
  await setDeleted(game.id, 1000);
  await emptyOldBin(999 + thirtyDays);
  expect(await storedCount(game)).toBe(1);
  await emptyOldBin(1000 + thirtyDays);
  await emptyOldBin(1000 + 2 * thirtyDays);
  expect([await storedCount(game), await listGames()]).toEqual([0, []]);
});

test('a damaged summary row is listed as such, and mended by the next entry', async () => {
  const { id } = await begin();
  await database.games.update(id, { players: 7, title: {} });
  expect(english(await listGames())).toMatchObject([{ title: 'A damaged game', players: [] }]);
  await (await open(id)).attempt(roll('Ada'));
  expect(await listGames()).toMatchObject([{ title: 'Jars', players: ['Ada', 'Zoë'] }]);
});
