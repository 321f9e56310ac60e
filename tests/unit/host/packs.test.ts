// biome-ignore-all assist/source/organizeImports: storage must be faked first
import { clearStorage, useFreshStorage } from '../../support/fresh-storage';
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { PACK_LIMITS } from '../../../src/engine/pack';
import { backUpEverything } from '../../../src/host/backup';
import { changeCustomContent, customContent } from '../../../src/host/custom-content';
import { importText } from '../../../src/host/importing';
import { packKeepsakes } from '../../../src/host/keepsakes';
import { addPack, standingOf } from '../../../src/host/incoming-packs';
import * as packs from '../../../src/host/packs';
import { database } from '../../../src/storage/database';
import { readKeepsakes, readPackRows } from '../../../src/storage/packs';
import { backupTexts } from '../../../src/storage/save-file';
import { english } from '../../support/english';
import { FERRY, kitOf, WEDDING } from '../../support/packs';

useFreshStorage();

const SHELTER = 'gimme-shelter';
const bringIn = (file) => importText(typeof file === 'string' ? file : JSON.stringify(file), kitOf);
const backUp = async () => (await backUpEverything([SHELTER]))[0];
const dump = () => database.values.toArray();
const shelf = async () =>
  (await readPackRows())
    .map(({ pack, deletedAt }) => `${pack.title} ${pack.edition}${deletedAt ? ' (bin)' : ''}`)
    .sort();
const ownCards = () => packs.refreshPacks().then(() => customContent(SHELTER).value);
const card = (id, title = id) => ({ id, title, text: '', change: { food: 1, medicine: 0, ammo: 0 } });

async function add(file, replace = false) {
  const { pack, isAlike } = await bringIn(file);
  const { is } = standingOf(pack, await readPackRows(), isAlike);
  return english((await addPack(pack, isAlike, replace))?.reason) ?? is;
}

test('a pack on offer changes nothing, and adding it twice adds it once', async () => {
  expect((await bringIn(FERRY)).pack.title).toBe('The last ferry');
  expect(await dump()).toEqual([]);
  expect([await add(FERRY), await add(FERRY), await shelf()]).toEqual(['new', 'known', ['The last ferry 1']]);
  await packs.setPackDeleted(FERRY.id, 1);
  await add(FERRY);
  expect(await shelf()).toEqual(['The last ferry 1']);
});

test('another edition stands beside the one here or sends it to the bin, and is then known', async () => {
  await add(FERRY);
  const [second, third] = [2, 3].map((edition) => ({ ...FERRY, edition }));
  expect([await add(second), await add(second), await add(third, true)]).toEqual(['newer', 'known', 'newer']);
  expect(await shelf()).toEqual(['The last ferry 1 (bin)', 'The last ferry 2', 'The last ferry 3']);
  expect([await add(FERRY), await add({ ...third, author: 'Bo' })]).toEqual(['older', 'different']);
});

test('the first edit after a pack was passed on begins an edition', async () => {
  const id = await packs.createPack((await bringIn(FERRY)).pack);
  const edit = async (title) => {
    await packs.savePack(id, { title });
    return (await shelf())[0];
  };
  expect(await edit('A')).toBe('A 1');
  await packs.notePassedOn(id);
  expect([await edit('B'), await edit('C')]).toEqual(['B 2', 'C 2']);
});

test('two tabs that edit different parts of a pack at once keep both', async () => {
  await add(FERRY);
  await Promise.all([{ author: 'Bo' }, { content: { opening: 'Run.' } }].map((edit) => packs.savePack(FERRY.id, edit)));
  const content = { ...FERRY.content, opening: 'Run.' };
  expect(await readPackRows()).toMatchObject([{ pack: { author: 'Bo', edition: 2, content } }]);
});

test('a pack leaves the bin only when two readings of the clock, a week apart, find its time up', async () => {
  await add(FERRY);
  await packs.setPackDeleted(FERRY.id, 1);
  const left = [];
  for (const day of [29, 400, 406, 408]) {
    await packs.refreshPacks();
    await packs.emptyOldPackBin(day * 86_400_000);
    left.push((await shelf()).length);
  }
  expect(left).toEqual([1, 1, 1, 0]);
});

test('a full device or a full disk refuses a pack, and says which', async () => {
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('no', 'QuotaExceededError');
  });
  expect(await add(FERRY)).toBe('The pack was not saved: this device has no room left.');
  const many = Array.from({ length: PACK_LIMITS.packs }, (_, at) => ({ key: `packs/${at}`, value: {} }));
  await database.values.bulkPut(many);
  expect(await add(FERRY)).toContain('500 packs, which is the limit');
});

test('a backup brings its packs to any device, overwrites none, and a second restore changes nothing', async () => {
  await add(FERRY);
  await add(WEDDING);
  await changeCustomContent(SHELTER, () => [card('Moths')]);
  const [text, before] = [await backUp(), await shelf()];
  await clearStorage();
  expect(await bringIn(text)).toMatchObject({ packs: ['new', 'new'], cardsAdded: 1, problems: [] });
  expect([await shelf(), await ownCards()]).toEqual([before, [card('Moths')]]);

  await clearStorage();
  await add({ ...FERRY, title: 'Mine' });
  await changeCustomContent(SHELTER, () => [card('Damp')]);
  expect(await bringIn(text)).toMatchObject({ packs: ['beside', 'new'], cardsAdded: 1 });
  expect([await shelf(), await ownCards()]).toEqual([
    ['Mine 1', ...before],
    [card('Damp'), card('Moths')],
  ]);
  const after = await dump();
  expect(await bringIn(text)).toMatchObject({ packs: ['known', 'known'], cardsAdded: 0 });
  expect(await dump()).toEqual(after);
});

test('a backup keeps what was typed past a limit, and games still get it cut', async () => {
  const { pack } = await bringIn(FERRY);
  const withDanger = (length) => ({ ...pack, content: { ...pack.content, dangers: ['x'.repeat(length)] } });
  const id = await packs.createPack(withDanger(60), withDanger(70));
  await packs.notePassedOn(id);
  await packs.savePack(id, { author: 'Bo' });
  const [text, [before]] = [await backUp(), await readPackRows()];
  await clearStorage();
  expect(await bringIn(text)).toMatchObject({ packs: ['new'], problems: [] });
  const [after] = await readPackRows();
  expect([after.pack, after.uncut.content]).toEqual([before.pack, withDanger(70).content]);
  await database.values.toCollection().modify(({ value }) => delete value.uncut);
  expect(await bringIn(text)).toMatchObject({ packs: ['known'] });
  expect((await readPackRows())[0].uncut).toEqual(after.uncut);
});

test('own cards from a backup keep what was typed past a limit, alone or joining others', async () => {
  await changeCustomContent(SHELTER, () => [card('a')]);
  const [{ pack }] = await readPackRows();
  const titled = (length) => ({ content: { cards: [card('a', 'x'.repeat(length))] } });
  await packs.savePack(pack.id, titled(60), titled(70));
  const text = await backUp();
  await clearStorage();
  await bringIn(text);
  expect((await readPackRows())[0].uncut).toMatchObject({ title: pack.title, ...titled(70) });
  await clearStorage();
  await changeCustomContent(SHELTER, () => [card('b')]);
  expect([(await bringIn(text)).cardsAdded, (await bringIn(text)).cardsAdded]).toEqual([1, 0]);
  const [row] = await readPackRows();
  const lengths = ({ content }) => content.cards.map(({ title }) => title.length);
  expect([row.pack, row.uncut].map(lengths)).toEqual([
    [1, 60],
    [1, 70],
  ]);
});

test('a bad pack in a backup costs only itself, and a large backup’s parts each hold their own', async () => {
  const { pack } = await bringIn(FERRY);
  const three = [{ ...pack, title: 7 }, pack, { ...pack, id: 'other' }];
  const { packs: added, problems } = await bringIn(backupTexts({ saves: [], keepsakes: {}, packs: three })[0]);
  expect([added.length, english(problems)]).toEqual([2, [expect.stringMatching(/^Pack 1 was left out.*“title”/)]]);
  const parts = backupTexts({ saves: [], keepsakes: {}, packs: three }, 1000);
  expect(parts.map((part) => JSON.parse(part).packs.length)).toEqual([1, 1, 1]);
});

test('own cards of the first release become packs once, in two tabs at once, however many there are', async () => {
  const cards = Array.from({ length: PACK_LIMITS.cards + 1 }, (_, at) => card(`c${at}`));
  await database.values.put({ key: `device/keepsakes/${SHELTER}`, value: [...cards, 'unreadable'] });
  await Promise.all([packKeepsakes(kitOf), packKeepsakes(kitOf)]);
  await packKeepsakes(kitOf);
  expect([await ownCards(), await readKeepsakes()]).toEqual([cards, { [SHELTER]: ['unreadable'] }]);
  const offered = packs.packsOf(SHELTER, (await kitOf(SHELTER)).packs).value;
  expect(offered.filter(({ source }) => source === 'own-cards')).toHaveLength(2);
});

const frozen = (name) => readFileSync(`tests/saves/v1/${name}`, 'utf8');

test('the frozen pack, link and backups open whole', async () => {
  for (const [name, file] of [
    ['pack.json', FERRY],
    ['pack-link.txt', WEDDING],
  ]) {
    const { format, version, $schema, ...fields } = file;
    expect((await bringIn(frozen(name))).pack).toMatchObject(fields);
  }
  const report = await bringIn(frozen('backup-with-packs.json'));
  expect(report).toEqual({ games: [], packs: ['new', 'new'], cardsAdded: 1, problems: [] });
  expect(english(await shelf()).slice(0, 2)).toEqual(['The last ferry 1', 'Wedding guests 1']);
  expect((await bringIn(frozen('backup.json'))).cardsAdded).toBe(1);
  expect((await ownCards()).map(({ title }) => title)).toEqual(['Damp', 'Moths']);
});
