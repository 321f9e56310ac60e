import { Playthrough } from '../../src/engine/playthrough';
import { AWKWARD_NAMES, DONT_DIE, pausedDay, played, SHELTER } from '../support/games';
import { FERRY, WEDDING } from '../support/packs';
import {
  address,
  button,
  changeDevice,
  downloadedBy,
  expect,
  field,
  fill,
  goto,
  importFile,
  openPlaythrough,
  page,
  press,
  reload,
  storeValues,
  tap,
  tapIn,
  test,
  textOf,
  topDialog,
  wordsIn,
} from '../support/screens';

const lines = () => [...page().getByRole('list', { name: 'Packs' }).children];
const exported = async (line = lines()[0]) => JSON.parse((await downloadedBy(() => tapIn(line, /^Export/))).text);

test('a pack is saved as it is typed, within its limits, and one that was never touched is not kept', async () => {
  await goto('#/packs');
  const builtIn = lines().length;
  await tap('New pack', "Don't Die", 'Done');
  expect(lines()).toHaveLength(builtIn);

  await tap('New pack', "Don't Die");
  await fill('Title', 'The ferry');
  await fill('Title', '');
  expect(wordsIn()).toContain('This cannot stay empty.');
  await tap(/^Scenario/);
  await fill(/^Core Dangers/, `Water\n\n${'x'.repeat(61)}`);
  expect(wordsIn()).toContain('Line 3 has 61 characters. The most is 60.');
  await tap(/^Characters/, 'Add a character');
  await fill('Character’s name', '<b>{Kit');
  await reload();
  await fill('Author', 'Noor');
  await tap(/^Scenario/);
  expect(field(/^Core Dangers/).value).toBe(`Water\n${'x'.repeat(61)}`);
  expect(wordsIn()).toContain('Some text is past a limit.');
  await tap('Done');
  const { title, content } = await exported();
  expect([title, content.dangers]).toEqual(['The ferry', ['Water', 'x'.repeat(60)]]);
  expect(content.cast[0].name).toContain('<b>{Kit');
});

test('a pack is shown before it is added, travels in a link, and a newer edition asks first', async () => {
  await goto();
  await importFile(JSON.stringify(WEDDING));
  expect(wordsIn(topDialog())).toContain('One character is harmed');
  await tap('Add this pack');
  await tapIn(lines()[0], 'More');
  await tap('Link or QR code');
  expect(page().getByRole('img', { name: 'A QR code of the link' })).toBeTruthy();
  const link = new URL(field('Link').value).hash;

  changeDevice();
  await goto(link);
  await tap('Add this pack');
  expect(address()).toBe('#/packs');
  await importFile(JSON.stringify({ ...WEDDING, edition: 2 }));
  expect(wordsIn(topDialog())).toContain('This is a newer edition, 2.');
  await tap('Replace it', /^Deleted/, 'Restore', /^All/);
  await fill('Find a pack or an author', 'wedding guests');
  expect(lines()).toHaveLength(2);
  await importFile(JSON.stringify({ ...FERRY, title: 5 }));
  expect(textOf('alert')).toContain('“title”: it must be a text');
});

test('a built-in pack is exported and copied in words', async () => {
  await goto(`#/new/${DONT_DIE.id}`);
  await tap('Packs');
  const file = await exported();
  expect(file).toMatchObject({ format: 'go-bag-pack', game: 'dont-die', id: 'go-bag.dd.flood.en', language: 'en' });
  await tapIn(lines()[0], 'More');
  expect(button('Delete')).toBeNull();
  await tap('Duplicate', 'Done');
  expect(await exported()).toMatchObject({ title: `${file.title} (copy)`, content: file.content });
  await tap('Back');
  expect(address()).toBe(`#/new/${DONT_DIE.id}`);
});

test.each([
  [DONT_DIE.id, () => played(DONT_DIE), 'cast'],
  [SHELTER.id, () => pausedDay({ players: AWKWARD_NAMES }), 'families'],
])('a game of %s is kept as a pack without its players', async (id, play, part) => {
  const game = play();
  await openPlaythrough(id, game);
  await tap(/^Menu/, 'Keep as a pack', 'Done');
  const { content } = await exported();
  expect(content[part].length).toBeGreaterThan(1);
  for (const { name } of game.state.players ?? game.state.characters)
    expect(JSON.stringify(content)).not.toContain(JSON.stringify(name));
});

test('a kept game loses the names that were typed into it, and a player may be named after one of its ids', async () => {
  const change = { food: 0, medicine: 0, ammo: 0 };
  const game = new Playthrough(SHELTER.bot.rules, 'seed', Date.now()).play({
    type: 'open',
    names: ['Zoë', 'One', 'Cy'],
    prepper: 'Cy',
    families: [{ members: ['Zoë', 'One'], relationship: 'ZOE’s cousins', tie: '', attitude: '' }],
    traits: [{ of: 'Cy', text: 'Owes Zoë money' }],
    options: { ownCards: [{ id: 'a', title: 'Cy snores', text: '', change, fallsOn: 'one' }] },
  });
  await openPlaythrough(SHELTER.id, game);
  await tap(/^Menu/, 'Keep as a pack', 'Done');
  expect((await exported()).content).toMatchObject({
    prepper: { traits: ['Owes a player money'] },
    families: [{ relationship: 'a player’s cousins' }],
    cards: [{ title: 'a player snores', fallsOn: 'one' }],
  });
});

test('the first release’s own cards are a pack, whose cards can have any effect', async () => {
  const moths = { id: 'a', title: 'Moths', text: '', change: { food: -1, medicine: 0, ammo: 0 } };
  await storeValues([{ key: `device/keepsakes/${SHELTER.id}`, value: [moths] }]);
  await goto('#/packs');
  await tap('Edit', /^Event cards/, /^Moths/, /^A pair/);
  await fill('Title', 'x'.repeat(61));
  expect(wordsIn(topDialog())).toContain('This has 61 characters.');
  await fill('Title', 'Moths');
  await press(page().getByRole('switch', { name: 'They are harmed' }));
  await tap('Done', 'Done');
  const file = await exported();
  expect([file.title, file.content.cards]).toEqual(['Our own cards', [{ ...moths, fallsOn: 'pair', harm: 'event' }]]);
});
