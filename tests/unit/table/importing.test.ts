// biome-ignore-all assist/source/organizeImports: storage must be faked first
import { clearStorage, useFreshStorage } from '../../support/fresh-storage';
import { expect, test } from 'vitest';
import { readLog } from '../../../src/storage/logs';
import { backupTexts, saveText } from '../../../src/storage/save-file';
import { listGames, setDeleted } from '../../../src/storage/shelf';
import { backUpEverything } from '../../../src/table/backup';
import { keepsakes } from '../../../src/table/device';
import { importText } from '../../../src/table/importing';
import { jarGame, jarKit, roll } from '../../support/jar-game';

useFreshStorage();

const bringIn = (text) => importText(text, async (game) => (game === 'jars' ? jarKit : undefined));
const saveOf = (entries) => ({ game: 'jars', entries });
const bringInLog = (entries) => bringIn(saveText(saveOf(entries)));
const progress = async () => (await listGames()).map((row) => row.progress).sort();

test('a game comes in whole, with fields that this release does not know', async () => {
  const entries = structuredClone(jarGame(roll('Ada')).entries);
  entries[1].events[0].mood = 'grim';
  const { id, arrival } = await bringInLog(entries);
  expect([arrival, (await readLog(id)).entries]).toEqual(['new', entries]);
});

test('a game that is already there is recognised, and comes out of the bin', async () => {
  const { entries } = jarGame(roll('Ada'));
  const { id } = await bringInLog(entries);
  await setDeleted(id, 1);
  expect(await bringInLog(entries)).toEqual({ id, arrival: 'known' });
  expect((await listGames()).map(({ deletedAt }) => deletedAt)).toEqual([undefined]);
});

test('an earlier, later or diverged save is kept beside the game, once', async () => {
  const game = jarGame(roll('Ada'));
  const here = game.entries;
  const { id } = await bringInLog(here);
  const diverged = [here[0], { ...here[1], events: [{ ...here[1].events[0], who: 'Zoë' }] }];
  for (const other of [here.slice(0, 1), game.play(roll('Zoë')).entries, diverged]) {
    const copy = await bringInLog(other);
    expect([copy.arrival, await bringInLog(other)]).toEqual(['beside', { id: copy.id, arrival: 'known' }]);
  }
  expect(await progress()).toEqual(['0 rolls', '1 rolls', '1 rolls', '2 rolls']);
  expect((await readLog(id)).entries).toEqual(here);
});

test('a damaged or cut-off log changes nothing until its beginning is asked for', async () => {
  const { entries } = jarGame(roll('Ada'), roll('Zoë'), roll('Ada'));
  const gapped = await bringInLog(entries.toSpliced(2, 1));
  const cut = await bringIn(saveText(saveOf(entries)).slice(0, -30));
  expect([gapped.beginning.entries, cut.beginning.entries, await progress()]).toEqual([2, 3, []]);
  await gapped.beginning.keep();
  await cut.beginning.keep();
  expect(await progress()).toEqual(['1 rolls', '2 rolls']);
});

test('a save of no entries, or of another game, is refused by name', async () => {
  expect((await bringInLog([])).reason).toContain('no entries');
  expect((await bringIn(saveText({ game: 'chess', entries: [] }))).reason).toContain('“chess”');
});

test('a backup restores every game and keepsake, and a second time adds nothing', async () => {
  const games = [jarGame(roll('Ada')), jarGame(), jarGame(roll('Ada'), roll('Zoë'))];
  for (const { entries } of games) await bringInLog(entries);
  await setDeleted(games[1].gameId, 1);
  keepsakes('jars').value = [{ title: 'Mine' }];
  const [backup] = await backUpEverything(['jars']);
  await clearStorage();
  keepsakes('jars').value = [{ title: 'Theirs' }];

  expect(await bringIn(backup)).toEqual({ arrivals: ['new', 'new'], keepsakes: 1, problems: [] });
  expect(await bringIn(backup)).toEqual({ arrivals: ['known', 'known'], keepsakes: 0, problems: [] });
  expect((await readLog(games[2].gameId)).entries).toEqual(games[2].entries);
  expect(keepsakes('jars').value).toEqual([{ title: 'Theirs' }, { title: 'Mine' }]);
});

test('a backup from before a game was played on does not copy it', async () => {
  const game = jarGame(roll('Ada'));
  const [backup] = backupTexts({ saves: [saveOf(game.entries)], keepsakes: {} });
  await bringInLog(game.play(roll('Zoë')).entries);
  expect([(await bringIn(backup)).arrivals, await progress()]).toEqual([['known'], ['2 rolls']]);
});

test('a damaged game in a backup is named, and the others come in', async () => {
  const gapped = jarGame(roll('Ada'), roll('Zoë')).entries.toSpliced(1, 1);
  const saves = [
    saveOf([7]),
    saveOf(gapped),
    saveOf([...jarGame().entries, null]),
    saveOf(jarGame(roll('Ada')).entries),
  ];
  const { problems } = await bringIn(backupTexts({ saves, keepsakes: { jars: [5] } })[0]);
  expect(problems.map((problem) => problem.split('.')[0])).toEqual([
    'Game 1 was left out',
    '“Jars” opens read-only',
    'Game 3 was left out',
    'Some of the group’s own cards for “jars” cannot be read',
  ]);
  expect(await progress()).toEqual(['0 rolls', '1 rolls']);
});

test('a game whose id could not stand in an address gets a new one', async () => {
  const { id } = await bringInLog(jarGame().entries.map((entry) => ({ ...entry, gameId: '../\ud800' })));
  expect([id, (await readLog(id)).entries.length]).toEqual([expect.stringMatching(/^\w{32}$/), 1]);
});
