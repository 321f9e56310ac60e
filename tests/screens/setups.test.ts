import { readFileSync } from 'node:fs';
import { Playthrough } from '../../src/engine/playthrough';
import { SCENARIOS, STOCK_CONCEPTS } from '../../src/games/dont-die/content/scenarios';
import { openingOf } from '../../src/games/gimme-shelter/rules/opening';
import { DONT_DIE, SHELTER } from '../support/games';
import {
  button,
  expect,
  exportedState,
  field,
  fill,
  fireEvent,
  heading,
  isPicked,
  newGame,
  page,
  paste,
  settle,
  storeValues,
  tap,
  test,
  textOf,
  within,
  withRole,
  wordsIn,
} from '../support/screens';

const NEXT = /^Next:/;
const card = (id, title) => ({ id, title, text: '', change: { food: 0, medicine: 0, ammo: 0 } });
const names = () =>
  within(withRole('list', 'Players'))
    .queryAllByRole('listitem')
    .map((tag) => wordsIn(tag))
    .filter((name) => !name.endsWith('?'));

async function editName(name, newName, seat) {
  await tap(`Edit ${name}`);
  await fill('New name', newName);
  await tap(new RegExp(`^${seat}`), 'Done');
}

/** Opens a setup that was left half made in the first release, from the rows that it stored. */
async function openReleased({ title }) {
  const text = readFileSync('tests/fixtures/first-release-setups.json', 'utf8');
  await storeValues(JSON.parse(text, (_, value) => (value?.$map ? new Map(value.$map) : value)));
  await newGame(title);
}

test('a plain list goes in, and what cannot go in stays in the box with a reason', async () => {
  await newGame(DONT_DIE.title);
  await fill('Name', 'Ada');
  await paste('Name', 'Bo\r\nCy\nada\nDee\n\nEd\nFlo\nGil\nHal\nIvy');
  expect(names()).toEqual(['Ada', 'Bo', 'Cy', 'Dee', 'Ed', 'Flo', 'Gil', 'Hal']);
  expect(field('Name').value).toBe('ada, Ivy');
  expect(textOf('alert')).toBe('“Ada” is already there. Each name must be different.');
});

test('a table is shown first, with a choice of column and of names', async () => {
  const six = ['Dee', 'Ed', 'Flo', 'Gil', 'Hal', 'Jo'];
  await newGame(DONT_DIE.title);
  await paste('Name', six.join('\n'));
  await fill('Name', 'Ze');
  await paste('Name', 'Name\tCharacter\nAda\tRex\nBo\tIvy\nCy\tZed');
  expect(textOf('alert')).toContain('room for 2 of these 3');
  await tap(/^Character/, 'Rex', 'Zed', 'Add 2 names');
  expect([names(), field('Name').value]).toEqual([[...six, 'Ivy', 'Zed'], 'Ze']);
});

test('a huge paste is refused, and what was typed stays', async () => {
  await newGame(DONT_DIE.title);
  await fill('Name', 'Ada');
  await paste('Name', 'Bo\n'.repeat(100_000));
  expect([textOf('alert'), field('Name').value]).toEqual([expect.stringContaining('too long'), 'Ada']);
});

test('the Enter that confirms a candidate word submits nothing, in a field or a dialog', async () => {
  async function namesAfterEnter(name, keyCode) {
    fireEvent.keyDown(field(name), { key: 'Enter', keyCode });
    await settle();
    return names();
  }
  await newGame(DONT_DIE.title);
  await fill('Name', 'さく');
  expect(await namesAfterEnter('Name', 229)).toEqual([]);
  expect(await namesAfterEnter('Name', 13)).toEqual(['さく']);
  await tap('Edit さく');
  await fill('New name', 'さくら');
  expect(await namesAfterEnter('New name', 229)).toEqual(['さく']);
  expect(await namesAfterEnter('New name', 13)).toEqual(['さくら']);
});

test('a name cannot be changed to another player’s', async () => {
  await newGame(DONT_DIE.title);
  await paste('Name', 'Ada, Bo');
  await editName('Bo', 'ADA', 1);
  expect([textOf('alert'), names()]).toEqual([expect.stringContaining('already there'), ['Ada', 'Bo']]);
});

test('a name that is too long is named, and stays in the box', async () => {
  await newGame(DONT_DIE.title);
  await paste('Name', `Ada, ${'Bo'.repeat(31)}`);
  expect(textOf('alert')).toMatch(/BoBo.*has 62 characters/);
  expect(field('Name').value).toBe('Bo'.repeat(31));
});

test('a Don’t Die setup from the first release opens whole, and its work follows a new name and seat', async () => {
  await openReleased(DONT_DIE);
  expect(field('Character’s name').value).toBe('Rex');
  await tap('Back', 'Back', /^Our own/);
  expect(field('Place').value).toBe('A lift');
  await tap(/^The flood/, 'Back', 'Back');
  await editName('Bo', 'Bea', 3);
  await tap(NEXT, NEXT, NEXT, NEXT, 'Start the game');

  const { rules } = DONT_DIE.bot;
  const [{ scenario, opening, ideas, dangers, cast, contentNotes }] = SCENARIOS;
  const meant = new Playthrough(rules, 'meant', 0).play({
    type: 'start',
    mode: 'hardcore',
    options: [],
    intros: true,
    scenario: { ...scenario, time: 'Dusk' },
    opening,
    ideas,
    fromPack: { contentNotes, dangers, cast },
    seats: [
      { player: 'Ada', danger: dangers[0], concept: STOCK_CONCEPTS[0] },
      { player: 'Cy', danger: dangers[2], concept: { ...STOCK_CONCEPTS[2], name: 'Rex' } },
      { player: 'Bea', danger: 'Eels', concept: STOCK_CONCEPTS[1] },
    ],
    central: 2,
  });
  expect(await exportedState(rules)).toEqual(meant.state);
});

test('a Gimme Shelter setup from the first release opens whole, and its work follows new names and seats', async () => {
  await openReleased(SHELTER);
  await tap('Write a card of your own');
  expect(field('Title').value).toBe('Half a');
  await tap('Keep the card', 'Back', 'Back', 'Back');
  await editName('Bo', 'Bea', 5);
  await editName('Ada', 'Bo', 1);
  await tap(NEXT, NEXT, NEXT, 'Into the bunker');
  expect(openingOf(await exportedState(SHELTER.bot.rules))).toMatchObject({
    names: ['Bo', 'Cy', 'Dee', 'Ed', 'Bea'],
    prepper: 'Bea',
    families: [{ members: ['Bo', 'Dee'], tie: 'Neighbours' }, { members: ['Cy', 'Ed'] }],
    traits: [{ of: 'Bo', text: 'Snores' }],
    options: { dayMinutes: 6, leftOut: ['rats'], ownCards: [{ title: 'Half a', change: { food: 1 } }] },
  });
});

test('a removed player’s work goes to nobody else, and comes back with them', async () => {
  const BACK = ['Back', 'Back', 'Back'];
  await newGame(DONT_DIE.title);
  await paste('Name', 'Ada, Bo, Cy');
  await tap(NEXT, NEXT, /^The flood/, NEXT);
  await fill('Bo’s Core Danger', 'Eels');
  await tap(/^Central.*Bo/, ...BACK, 'Remove Bo');
  await paste('Name', 'Dee,');
  await tap(NEXT, NEXT, NEXT);
  expect(field('Dee’s Core Danger').value).not.toBe('');
  expect(page().queryByDisplayValue('Eels')).toBeNull();
  expect(isPicked(/^Central.*Ada/)).toBe(true);
  await tap(...BACK);
  await paste('Name', 'Bo,');
  await tap(NEXT, NEXT, NEXT);
  expect(field('Bo’s Core Danger').value).toBe('Eels');
});

test.each([
  [2, 'Place', 60, 'The scenario’s place'],
  [3, 'Bo’s Core Danger', 60, 'Bo’s Core Danger'],
  [3, 'The goal', 160, 'The scenario’s goal'],
  [4, 'First Goal at d8, besides surviving', 60, 'The Goal of Ada’s character'],
])('on Don’t Die’s page %i, a too long “%s” is flagged until it is put right', async (step, label, most, what) => {
  await newGame(DONT_DIE.title);
  await paste('Name', 'Ada, Bo');
  await tap(NEXT, NEXT, /^The flood/, ...Array(step - 2).fill(NEXT));
  await fill(label, 'x'.repeat(most + 1));
  expect(field(label).getAttribute('aria-invalid')).toBe('true');
  await tap(step === 4 ? 'Start the game' : NEXT);
  expect(textOf('alert')).toBe(`${what} has ${most + 1} characters. The most is ${most}.`);
  await fill(label, 'x'.repeat(most));
  expect([withRole('alert'), field(label).getAttribute('aria-invalid')]).toEqual([null, null]);
});

test('Don’t Die’s setup goes round the table before it offers to start', async () => {
  await newGame(DONT_DIE.title);
  await fill('Name', 'Ada, Bo');
  await tap(NEXT, NEXT, NEXT, 'Fill the blanks', NEXT, 'Next player');
  expect(heading('Bo’s character')).not.toBeNull();
  await tap('Fill the blanks');
  expect(button('Start the game')).not.toBeNull();
});

test('a story outlasts Close, and a too long trait is flagged on the families’ page', async () => {
  await newGame(SHELTER.title);
  await paste('Name', 'Ada, Bo, Cy');
  await tap(NEXT, NEXT);
  expect(textOf('alert')).toContain('Prepper first');
  await tap('Ada');
  expect(withRole('alert')).toBeNull();
  await tap(NEXT, /^Add a story/);
  await fill('What are you to each other?', 'Twins');
  await fill('Bo, says Cy', 'x'.repeat(2001));
  await tap('Close', NEXT);
  expect(textOf('alert')).toMatch(/^The trait “Bo, says Cy” has 2001 characters/);
  await tap(/^Twins/, 'Strike: Bo, says Cy', 'Close');
  expect(withRole('alert')).toBeNull();
});

test('each own card’s edit outlasts Close, and changes the card only once it is kept', async () => {
  const kept = () =>
    page()
      .getAllByRole('button', { name: /^Edit / })
      .map((edit) => edit.getAttribute('aria-label'));
  await storeValues([{ key: 'device/keepsakes/gimme-shelter', value: [card('a', 'Moths'), card('b', 'Damp')] }]);
  await newGame(SHELTER.title);
  await paste('Name', 'Ada, Bo');
  await tap(NEXT, 'Ada', NEXT, NEXT, 'Edit Moths');
  await fill('Title', 'Damp');
  await tap('Keep the card');
  expect(textOf('alert')).toContain('already there');
  await fill('Title', 'Wasps');
  expect(withRole('alert')).toBeNull();
  await tap('Close', 'Edit Damp');
  await fill('Title', 'Mould');
  await tap('Close', 'Edit Moths');
  expect([field('Title').value, kept()]).toEqual(['Wasps', ['Edit Moths', 'Edit Damp']]);
  await tap('Keep the card', 'Edit Damp');
  expect(field('Title').value).toBe('Mould');
  await tap('Drop the changes');
  expect([field('Title').value, page().queryByText(/not kept yet/)]).toEqual(['Damp', null]);
  expect(kept()).toEqual(['Edit Wasps', 'Edit Damp']);
});

test('a ready scenario starts the game from its own page, unless a later page has a gap', async () => {
  await newGame(DONT_DIE.title);
  await paste('Name', 'Ada\nBo\nCy');
  await tap(NEXT, NEXT);
  expect(button('Start the game')).toBeNull();
  await tap(/^The flood/, NEXT);
  await fill('Bo’s Core Danger', '');
  await tap('Back');
  expect(button('Start the game')).toBeNull();
  await tap(NEXT, 'Fill the blanks', 'Back', 'Start the game', 'Skip the briefing', 'Begin the story');
  expect(textOf('region', 'Characters')).toMatch(/Vera.*Otis.*Wren/);
});
