// biome-ignore-all assist/source/organizeImports: storage must be faked first
import { clearStorage, useFreshStorage } from '../../support/fresh-storage';
import { expect, test } from 'vitest';
import { gameNamed, limitsAgreed } from '../../../src/engine/notes';
import { readLog } from '../../../src/storage/logs';
import { saveText } from '../../../src/storage/save-file';
import { listGames, setDeleted } from '../../../src/storage/shelf';
import { backUpEverything } from '../../../src/host/backup';
import { withNotes } from '../../../src/host/copies';
import { importText } from '../../../src/host/importing';
import { jarGame, jarKit, roll } from '../../support/jar-game';
import { english } from '../../support/english';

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
  expect(await bringInLog(entries)).toEqual({ id, arrival: 'known', undeleted: true });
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
  expect(english((await bringInLog([])).reason)).toContain('no entries');
  expect(english((await bringIn(saveText({ game: 'chess', entries: [] }))).reason)).toContain('“chess”');
});

test('a save brings the name, lines and veils that were added on another device', async () => {
  const { entries } = jarGame(roll('Ada'));
  const { id } = await bringInLog(entries);
  const later = withNotes(entries, [gameNamed({ name: 'Friday' }), limitsAgreed({ lines: 'spiders', veils: '' })]);
  expect(
    [await bringInLog(later), await bringInLog(later), await bringInLog(entries)].map(({ arrival }) => arrival),
  ).toEqual(['updated', 'known', 'known']);
  expect(await readLog(id)).toMatchObject({ row: { title: 'Friday' }, entries: later });
});

test('lines that were changed on both devices are both kept', async () => {
  const { entries } = jarGame(roll('Ada'));
  const [mine, theirs] = ['spiders', 'fire'].map((lines) => withNotes(entries, [limitsAgreed({ lines, veils: '' })]));
  const { id } = await bringInLog(mine);
  expect([(await bringInLog(theirs)).arrival, (await readLog(id)).entries]).toEqual(['beside', mine]);
});

test('a game past the limit is refused, yet can be had, alone or from a backup', async () => {
  const entries = structuredClone(jarGame(roll('Ada')).entries);
  entries[1].padding = 'x'.repeat(25e6);
  const { reason, anyway } = await bringInLog(entries);
  expect([english(reason), await progress()]).toEqual([expect.stringContaining('the limit is 20 MB'), []]);
  expect((await anyway()).arrival).toBe('new');
  const [backup] = await backUpEverything([]);
  await clearStorage();
  expect(await bringIn(backup)).toMatchObject({ games: [{ arrival: 'new' }], problems: [] });
});

test('a game whose id could not stand in an address gets a new one', async () => {
  const { id } = await bringInLog(jarGame().entries.map((entry) => ({ ...entry, gameId: '../\ud800' })));
  expect([id, (await readLog(id)).entries.length]).toEqual([expect.stringMatching(/^\w{32}$/), 1]);
});
