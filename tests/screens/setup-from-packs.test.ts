import { SCENARIOS } from '../../src/games/dont-die/content/scenarios';
import { BUS } from '../../src/games/gimme-shelter/content/cast-bus';
import { FURTHER_CARDS } from '../../src/games/gimme-shelter/content/further-cards';
import { openingOf } from '../../src/games/gimme-shelter/rules/opening';
import { english } from '../support/english';
import { DONT_DIE, GAMES, played, SHELTER } from '../support/games';
import { NAMES } from '../support/gimme-shelter-bot';
import {
  address,
  button,
  expect,
  exportedState,
  field,
  fill,
  goto,
  newGame,
  openPlaythrough,
  paste,
  reload,
  storeValues,
  tap,
  test,
  textOf,
  topDialog,
  wordsIn,
} from '../support/screens';

const NEXT = /^Next:/;
const PREPARE = ['Prepare now, names later', 'Prepare the game'];
const row = (game, id, title, content) => ({
  key: `packs/${id}`,
  value: {
    pack: { id, edition: 1, game, title, author: '', language: '', contentNotes: ['Moths'], content },
    changedAt: 1,
  },
});
const fromPack = ({ id }, pack) => goto(`#/new/${id}?pack=${encodeURIComponent(pack)}`);
const shelter = () => exportedState(SHELTER.bot.rules);

async function oneByOne(...names) {
  for (const name of names) await paste('Name', `${name},`);
}

test('a cast fits twenty, follows a change of Prepper and of names, and is read in the briefing', async () => {
  await goto('#/packs');
  await fill(/^Find/, english(BUS.title));
  await tap('More', 'Print', /^Character badges/);
  expect(wordsIn(topDialog())).toContain(english(BUS.content.prepper.name));
  await tap('Close', 'Play');
  expect(address()).toBe('#/new/gimme-shelter');
  await tap('Content notes');
  expect(wordsIn(topDialog())).toContain(english(BUS.contentNotes[0]));
  await tap('Done');
  await paste('Name', NAMES.slice(0, 19).join('\n'));
  await tap(NEXT, 'Theo', NEXT, 'Back', 'Ada', 'Back');
  await oneByOne(NAMES[19]);
  await tap(NEXT, NEXT, NEXT, 'Into the bunker');
  const { characters, families, options } = await shelter();
  expect(characters[1].alias).toBe(BUS.content.prepper.name);
  expect(new Set(characters.map(({ alias }) => alias).filter(Boolean)).size).toBe(20);
  expect([families.length, options.ownCards]).toEqual([BUS.content.families.length, []]);
  await tap('To the briefing');
  expect(wordsIn()).toContain(english(BUS.content.opening));
});

test('packs of cards combine although their ids clash, and any card can be left out', async () => {
  const cards = (title) => ({ cards: [{ id: 'rats', title, fallsOn: 'one', harm: 'event' }] });
  await storeValues([row(SHELTER.id, 'a', 'Pack A', cards('Wasps')), row(SHELTER.id, 'b', 'Pack B', cards('Bats'))]);
  await newGame(SHELTER.title);
  await paste('Name', 'Ada, Bo');
  await tap(NEXT, 'Ada', NEXT, NEXT, 'Packs of cards', /^Pack A/, /^Pack B/, /^More event cards/, 'Done');
  await tap(/^Bats/, 'Into the bunker');
  const { options, premise } = await shelter();
  expect(options.ownCards.map(({ title }) => title)).toEqual([
    'Wasps',
    ...FURTHER_CARDS.content.cards.map(({ title }) => title),
  ]);
  expect(premise.contentNotes).toContain('Moths');
});

test('a bunker that was prepared without names keeps its stories when fewer come, and then one more', async () => {
  await newGame(SHELTER.title);
  await tap(...PREPARE, /Player 4 and Player 5$/);
  await fill('What are you to each other?', 'Rivals');
  await fill('Player 4’s character name', 'Rex');
  await tap('Done', 'Print', /^Character badges/);
  expect(wordsIn(topDialog())).toMatch(/Rivals.*Rex/);
  await tap('Close', NEXT, 'Next: Names');
  await reload();
  await oneByOne('Ada', 'Bo', 'Cy');
  await tap(NEXT, 'Bo', NEXT, 'Deal stories and traits', 'Back', 'Back');
  await oneByOne('Dee', 'Ed');
  await tap('Into the bunker');
  const opening = openingOf(await shelter());
  expect(opening.prepper).toBe('Bo');
  expect(opening.families[1]).toMatchObject({ members: ['Dee', 'Ed'], relationship: 'Rivals' });
  expect(opening.personas[3].alias).toBe('Rex');
});

test('a disaster that was prepared without names keeps its central Danger when that seat stays empty', async () => {
  await newGame(DONT_DIE.title);
  await tap(...PREPARE, NEXT, /^The flood/, NEXT);
  await fill('Player 5’s Core Danger', 'Eels');
  await tap(/^Central.*Player 5/, NEXT, /^Player 2/);
  await fill('Character’s name', 'Rex');
  await tap('Next: Players');
  await oneByOne('Ada', 'Bo', 'Cy');
  await tap('Start the game');
  const { characters, dangers, central } = await exportedState(DONT_DIE.bot.rules);
  expect([characters[1].name, dangers.find(({ id }) => id === central).name]).toEqual(['Rex', 'Eels']);
});

test('one of 200 packs is found, and the setup outlasts the pack', async () => {
  const { opening, dangers, cast } = SCENARIOS[0];
  const content = { scenario: { goal: 'Get out' }, opening, dangers, cast };
  const rows = Array.from({ length: 200 }, (_, at) => row(DONT_DIE.id, `p${at}`, `Tale ${at}`, content));
  await storeValues(rows);
  await newGame(DONT_DIE.title);
  await paste('Name', 'Ada, Bo');
  await tap(NEXT, NEXT, /^Your packs/);
  expect(topDialog().querySelectorAll('[aria-pressed]')).toHaveLength(12);
  await fill('Find a pack', 'tale 137');
  await tap(/^Tale 137/);
  await storeValues([row(SHELTER.id, 'p137', 'Something else', {})]);
  await newGame(DONT_DIE.title);
  await tap(NEXT, NEXT, 'Start the game');
  const { scenario, fromPack } = await exportedState(DONT_DIE.bot.rules);
  expect([scenario.title, fromPack.contentNotes]).toEqual(['Tale 137', ['Moths']]);
});

test('a pack that is not here is named as the cause', async () => {
  await fromPack(DONT_DIE, 'gone');
  expect([textOf('alert'), address()]).toEqual([expect.stringContaining('not on this device'), '#/new/dont-die']);
});

test.each(GAMES.flatMap((game) => [2, game.most].map((count) => ({ game, count }))))(
  'a new table of $count starts $game.title in five taps and a paste, from home',
  async ({ game, count }) => {
    const finished = played(game);
    await openPlaythrough(game.id, finished);
    await tap('Home');
    const [before, after] = [['Library', 'Play again', /^Same game, new table/], ['Start the game']];
    await tap(...before);
    await paste('Name', NAMES.slice(-count).join('\n'));
    await tap(...after);
    // One more tap puts the cursor in the box.
    expect(before.length + 1 + after.length).toBeLessThanOrEqual(5);
    const { rules } = game.bot;
    const state = await exportedState(rules);
    expect(rules.summarise(state).players).toEqual(NAMES.slice(-count));
    expect([state.options, state.scenario]).toEqual([finished.state.options, finished.state.scenario]);
    expect(state.characters).toHaveLength(count);
  },
);

test('an earlier group comes back with its stories, and its games are told apart by the Prepper', async () => {
  await newGame(SHELTER.title);
  await paste('Name', 'Ada, Bo, Cy');
  await tap(NEXT, 'Bo', NEXT, 'Deal stories and traits', NEXT, 'Into the bunker');
  const first = openingOf(await shelter());
  await newGame(SHELTER.title);
  await tap(/^Ada, Bo/, NEXT, NEXT, NEXT, 'Into the bunker');
  expect(openingOf(await shelter())).toEqual(first);
  await goto('#/library');
  expect(wordsIn()).toContain('Bo’s bunker');
});

test('an earlier group comes back with its characters', async () => {
  const finished = played(DONT_DIE, { players: ['Ada', 'Bo'] });
  await openPlaythrough(DONT_DIE.id, finished);
  await newGame(DONT_DIE.title);
  await tap(/^Ada/, NEXT, NEXT, NEXT, 'Fill the blanks', NEXT);
  expect(field('Character’s name').value).toBe(finished.state.characters[0].concept.name);
  expect(button('Next player')).toBeNull();
});
