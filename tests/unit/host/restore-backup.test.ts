// biome-ignore-all assist/source/organizeImports: storage must be faked first
import { clearStorage, useFreshStorage } from '../../support/fresh-storage';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { undoMove } from '../../../src/engine/moves';
import { gameNamed, limitsAgreed } from '../../../src/engine/notes';
import { database } from '../../../src/storage/database';
import { readLog } from '../../../src/storage/logs';
import { backupTexts } from '../../../src/storage/save-file';
import { eraseGame, listGames, setDeleted } from '../../../src/storage/shelf';
import { backUpEverything } from '../../../src/host/backup';
import { copyOf } from '../../../src/host/copies';
import { changeCustomContent, customContent } from '../../../src/host/custom-content';
import { refreshPacks } from '../../../src/host/packs';
import { importText } from '../../../src/host/importing';
import { packKeepsakes } from '../../../src/host/keepsakes';
import { branch, startGame } from '../../../src/host/new-game';
import { OpenGame } from '../../../src/host/open-game';
import { save } from '../../../src/host/saver';
import { jarGame, jarKit, jars, roll } from '../../support/jar-game';
import { english } from '../../support/english';

useFreshStorage();

const bringIn = (text, options) => importText(text, async (game) => (game === 'jars' ? jarKit : undefined), options);
const dump = () => Promise.all(database.tables.map((table) => table.toArray()));
const load = async (tables) => {
  await clearStorage();
  await Promise.all(database.tables.map((table, at) => table.bulkAdd(tables[at])));
};
const cards = async () => refreshPacks().then(() => customContent('jars').value);
const backUp = async () => (await backUpEverything(['jars']))[0];
const begin = () => startGame('jars', jars, { type: 'open', names: ['Ada', 'Zoë'] }, []);

const EDITS = {
  begin,
  play: (game) => game.attempt(roll('Ada')),
  undo: (game) => game.commit(() => undoMove(game.timeline, 'rules')),
  rename: (game, n) => game.note(gameNamed({ name: `Name ${n}` })),
  agree: (game, n) => game.note(limitsAgreed({ lines: `Line ${n}`, veils: '' })),
  branch: (game, n) => branch(game, jarKit, n % game.log.entries.length),
  copy: (game) => save(copyOf(game.log)),
  bin: (game) => setDeleted(game.id, Date.now()),
  erase: (game) => eraseGame(game.id),
  writeCard: (_, n) =>
    changeCustomContent('jars', (all) => [
      { id: `${n % 2}`, title: `Card ${n}` },
      ...all.filter(({ id }) => id !== `${n % 2}`),
    ]),
  deleteCard: () => changeCustomContent('jars', (all) => all.slice(1)),
};
const edits = fc.array(fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.nat(20)), { maxLength: 8, size: 'max' });

async function edit(list) {
  for (const [name, n] of list) {
    const rows = await listGames();
    const game = await OpenGame.open(rows[n % rows.length]?.id ?? (await begin()), async () => jars);
    await EDITS[name](game, n);
    await game.close();
  }
}

test('a restore adds all that a backup holds, loses nothing, says what it did, and a second changes nothing', async () => {
  // Ids and times come from a counter, so that a seed always makes the same libraries.
  let ticks = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => 1e12 + ++ticks);
  vi.spyOn(crypto, 'getRandomValues').mockImplementation(
    (bytes) => new Uint8Array(new Uint32Array(bytes.length / 4).fill(++ticks).buffer),
  );
  const seen = new Set();
  const property = fc.asyncProperty(edits, edits, edits, async (shared, there, here) => {
    ticks = 0;
    await clearStorage();
    await edit([['play', 0], ...shared]);
    const parting = await dump();
    await edit(there);
    const text = await backUp();
    await load(parting);
    await edit(here);
    const [rowsBefore, entriesBefore, cardsBefore] = [
      await listGames(),
      await database.entries.toArray(),
      await cards(),
    ];

    const report = await bringIn(text);
    const { games, packs = [] } = JSON.parse(text);
    expect([report.problems, new Set(report.games.map(({ id }) => id)).size]).toEqual([[], games.length]);
    for (const [at, { id, arrival, undeleted }] of report.games.entries()) {
      const { row, entries } = await readLog(id);
      const before = rowsBefore.find((other) => other.id === id);
      const grew = entries.length > entriesBefore.filter(({ gameId }) => gameId === id).length;
      const idTaken = rowsBefore.some((other) => other.id === games[at].entries[0].gameId);
      expect(entries).toEqual(
        expect.arrayContaining(games[at].entries.map(({ id, events }) => expect.objectContaining({ id, events }))),
      );
      expect(row.deletedAt).toBeUndefined();
      expect(arrival).toBe(before ? (grew ? 'updated' : 'known') : idTaken ? 'beside' : 'new');
      expect(undeleted ?? false).toBe(before?.deletedAt !== undefined);
      seen.add(arrival).add(undeleted);
    }
    expect(await database.entries.toArray()).toEqual(expect.arrayContaining(entriesBefore));
    const now = await cards();
    expect(now.map(({ title }) => title)).toEqual(
      expect.arrayContaining(packs.flatMap(({ content }) => content.cards).map(({ title }) => title)),
    );
    expect(now.slice(0, cardsBefore.length)).toEqual(cardsBefore);
    expect(new Set(now.map(({ id }) => id)).size).toBe(cardsBefore.length + report.cardsAdded);

    const after = await dump();
    const known = report.games.map(({ id }) => ({ id, arrival: 'known' }));
    expect([await bringIn(text), await dump()]).toEqual([
      { games: known, packs: [], cardsAdded: 0, problems: [] },
      after,
    ]);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
  expect([...seen]).toEqual(expect.arrayContaining(['new', 'known', 'updated', 'beside', true]));
});

const savesOf = (count) =>
  Array.from({ length: count }, () => copyOf({ row: {}, entries: jarGame(roll('Ada', '"]}{"game":')).entries })).map(
    ({ entries }) => ({ game: 'jars', entries }),
  );
const backupOf = (saves, jarCards = []) => backupTexts({ saves, keepsakes: { jars: jarCards } })[0];
const sorted = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

test.each([
  ['as written', (text) => text],
  ['minified', (text) => JSON.stringify(JSON.parse(text))],
  ['re-indented and sorted', (text) => JSON.stringify(JSON.parse(text), sorted, 2)],
])('in a backup %s, a lost mark or a cut costs only the games that it touches', async (_, layOut) => {
  const saves = savesOf(3);
  const text = layOut(backupOf(saves));
  const wholeGames = async (damaged) => {
    await clearStorage();
    const { problems } = await bringIn(damaged);
    const logs = await Promise.all(saves.map(({ entries }) => readLog(entries[0].gameId)));
    const whole = logs.filter(({ entries }) => entries.length === 2).length;
    if (whole < saves.length) expect(problems).not.toEqual([]);
    return whole;
  };
  const ids = saves.map(({ entries }) => entries[0].gameId);
  for (const { index } of text.slice(0, text.indexOf(ids[2])).matchAll(/[{}[\]:,]|"(?=\s*[:,])/g)) {
    expect(await wholeGames(text.slice(0, index) + text.slice(index + 1)), `without ${index}`).toBeGreaterThanOrEqual(
      2,
    );
  }
  expect(await wholeGames(text.slice(0, -10))).toBeGreaterThanOrEqual(2);
  expect(await wholeGames(text.slice(0, text.indexOf(ids[2])))).toBe(2);
});

test('each damaged game is named, with what became of it', async () => {
  const [a, b, c, d] = savesOf(4);
  const gapped = jarGame(roll('Ada'), roll('Zoë')).entries.toSpliced(1, 1);
  const saves = [
    { game: 'jars', entries: [7] },
    { game: 'jars', entries: gapped },
    { ...a, entries: [...a.entries, null] },
    b,
    c,
    d,
  ];
  const file = JSON.parse(backupOf(saves, [5]));
  delete file.games[3].entries;
  const text = JSON.stringify(file).slice(0, -10);
  expect(english((await bringIn(text)).problems).map((problem) => problem.split('.')[0])).toEqual([
    'The backup ends too early, so any games that came after its end are missing',
    'Some of the group’s own cards for “jars” cannot be read',
    'Game 1 was left out',
    '“Jars” opens read-only',
    'Game 3, “Jars”, was restored only as far as it can be read',
    'Game 4 was left out',
    'Game 6, “Jars”, was restored only as far as it can be read',
  ]);
  const after = await dump();
  await bringIn(text);
  expect([(await listGames()).length, await dump()]).toEqual([4, after]);
});

test('two restores at once add each game and card once, and both say so', async () => {
  const text = backupOf(savesOf(5), [{ id: 'a', title: 'Moths' }]);
  const reports = await Promise.all([bringIn(text), bringIn(text)]);
  const added = reports.flatMap(({ games }) => games).filter(({ arrival }) => arrival === 'new');
  expect([
    added.length,
    reports[0].cardsAdded + reports[1].cardsAdded,
    reports.flatMap(({ problems }) => problems),
  ]).toEqual([5, 1, []]);
});

const failWrites = (method) =>
  vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(() => {
    throw new DOMException('no', 'QuotaExceededError');
  });

test.each(['it was stopped', 'this device has no room left'])(
  'a restore that ends because %s counts what it stored',
  async (why) => {
    const stopping = new AbortController();
    const onProgress = (done) => done && (why.includes('stopped') ? stopping.abort() : failWrites('add'));
    const { games, problems } = await bringIn(backupOf(savesOf(300)), { onProgress, signal: stopping.signal });
    expect(await listGames()).toHaveLength(games.length);
    expect(english(problems)).toEqual([expect.stringContaining(`after ${games.length} of 300 games: ${why}`)]);
  },
);

test('cards that were stored or exported with one id get one each', async () => {
  const twins = ['Old', 'New'].map((title) => ({ id: 'a', title }));
  await database.values.put({ key: 'device/keepsakes/jars', value: twins });
  await packKeepsakes(async () => jarKit);
  expect((await bringIn(backupOf([], [...twins, { id: 'a', title: 'Third' }]))).cardsAdded).toBe(1);
  expect((await cards()).map(({ id }) => id)).toEqual(['a', 'a-2', 'a-3']);
});

test('cards written at once are all kept, and one that storage refuses is not shown', async () => {
  const write = (id) => changeCustomContent('jars', (all) => [...all, { id, title: id }]);
  await refreshPacks();
  await Promise.all([write('a'), write('b')]);
  failWrites('put');
  expect(english(await write('c'))).toBe('this device has no room left');
  expect(customContent('jars').value.map(({ id }) => id)).toEqual(['a', 'b']);
});
