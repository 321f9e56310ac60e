import { SHELTER } from '../support/games';
import { ADA, BO, bunker, END_DAY, leave, nightOf, START_DAY } from '../support/gimme-shelter';
import {
  button,
  expect,
  exportedState,
  field,
  fill,
  heading,
  installClock,
  newGame,
  page,
  passTime,
  paste,
  reload,
  sitDown,
  tap,
  test,
  textOf,
  withRole,
  wordsIn,
} from '../support/screens';

const RELATIONSHIP = 'What are you to each other?';

async function toFamilies() {
  installClock();
  await newGame(SHELTER.title);
  await paste('Name', 'Theo, Ada, Bo, Cy, Dee');
  await tap('Next: Prepper', 'Theo', 'Next: Families');
}

test('dealing keeps what was typed, a family can be redealt or struck, and introductions move on by themselves', async () => {
  await toFamilies();
  await tap('Add a story: Ada and Bo');
  await fill('How do you know the Prepper?', 'We dug the well');
  await fill('Ada’s character name', 'Mrs Pike');
  await fill('Ada’s character pronouns', 'she');
  await tap('Done', 'Deal stories and traits', 'Deal them all again', /: Ada and Bo$/);
  const first = field(RELATIONSHIP).value;
  await tap('Deal again');
  expect(['', first]).not.toContain(field(RELATIONSHIP).value);
  await tap('Strike what was dealt', 'Done');
  await reload();
  expect(button('We dug the well: Ada and Bo')).not.toBeNull();

  await tap('Next: Options', 'Into the bunker', 'Deal the cards', 'To the briefing', 'Read on', 'Introductions');
  await passTime(30_000);
  expect(textOf('region', 'Introductions')).toMatch(/We dug the well.*Ada as Mrs Pike \(she\)/);
});

test('the questions follow one another on a timer that can be paused, and outlast a reload', async () => {
  await toFamilies();
  await tap('Ask the room');
  await passTime(45_000);
  await reload();
  expect(heading(RELATIONSHIP)).not.toBeNull();
  await passTime(5000);
  await tap('Pause');
  await passTime(60_000);
  expect(textOf('timer')).toBe('0:40');
  await tap('Next question', 'Next question', 'Next question', 'Done');
  expect(withRole('dialog')).toBeNull();
});

test('from the cast, a family is dealt a story in mid-game, as one step to undo', async () => {
  await sitDown(SHELTER.id, bunker());
  await tap('Cast', /Ada/);
  await fill('Family name, if any', 'The Pikes');
  await fill('Bo’s character name', 'Rex');
  await tap('Deal the blanks', 'Keep the story', 'Close');
  expect(textOf('list', 'Everyone, by family')).toMatch(/A The Pikes.*Bo as Rex/);
  const { families, characters } = await exportedState(SHELTER.bot.rules);
  expect(families.map(({ tie }) => Boolean(tie))).toEqual([true, false]);
  expect(characters.map(({ traits }) => traits.length)).toEqual([0, 1, 1, 0, 0]);
  await tap(/^Undo/);
  expect(wordsIn()).not.toMatch(/Pikes|Rex/);
});

test('last night’s card stays by the timer until it is put away', async () => {
  await sitDown(SHELTER.id, nightOf('affair').play(START_DAY));
  expect(textOf('article', 'Last night’s card')).toContain('It falls on');
  await tap('Put the card away');
  expect(withRole('article')).toBeNull();
});

test('at the rations, those who have gone keep their places', async () => {
  await sitDown(SHELTER.id, bunker().play(leave(ADA, BO), { type: 'shut-door', seen: true }, END_DAY));
  expect(wordsIn(page().getByRole('group', { name: 'Who eats' }))).toMatch(/Theo.*Ada Outside.*Bo Outside.*Cyrus Eats/);
  expect(button(/^Ada/)).toBeNull();
});
