import { GLOSSARY } from '../../src/games/gimme-shelter/content/glossary';
import { TOPICS } from '../../src/games/gimme-shelter/content/reference';
import { gameOf } from '../support/dont-die';
import { DONT_DIE, SHELTER } from '../support/games';
import {
  button,
  expect,
  fill,
  heading,
  newGame,
  openPlaythrough,
  openSample,
  press,
  reload,
  tap,
  test,
  top,
  topDialog,
  withRole,
  wordsIn,
} from '../support/screens';

const NEXT = /^Next:/;
const article = () => wordsIn(top().getByRole('article'));

async function setUp() {
  await newGame(DONT_DIE.title);
  await fill('Name', 'Ada, Bo, Cy');
  await tap('Add', NEXT, NEXT, /^The flood/, NEXT, NEXT, 'Start the game');
}

async function readBriefing() {
  const pages = [];
  for (;;) {
    pages.push(wordsIn(topDialog().querySelector('[aria-live]')));
    if (!button('Next page')) return pages.join(' ');
    await tap('Next page');
  }
}

test('a new game opens at the briefing, which keeps its place and comes before the opening', async () => {
  await setUp();
  await tap('Next page', 'Next page', 'Next page', 'Previous page');
  await reload();
  expect(heading('The Clock and Tension')).not.toBeNull();
  expect(wordsIn()).toContain('If Tension passes 3');
  await tap('Skip the briefing');
  await reload();
  expect(button('Begin the story')).not.toBeNull();
});

test('an imported game has the briefing only in its menu, where it takes two minutes', async () => {
  await openPlaythrough(DONT_DIE.id, gameOf());
  expect(button('Skip the briefing')).toBeNull();
  await tap(/^Menu/, 'Briefing');
  const words = await readBriefing();
  expect(words.split(' ').length).toBeLessThan(330);
  expect(words).not.toMatch(/Hardcore|At this table/);
  await tap('We are ready');
  expect(topDialog()).toBeUndefined();
});

test('the briefing follows the mode and the options', async () => {
  await openPlaythrough(DONT_DIE.id, gameOf([], { mode: 'hardcore', options: ['long-clock', 'last-ditch'] }));
  await tap(/^Menu/, 'Briefing');
  const words = await readBriefing();
  expect(words).toMatch(/20 story minutes.*Code Red.*Last ditch/);
  expect(words).not.toContain('buying an Asset');
});

test('a search for a term gives its meaning first, whatever the case and accents, and leads on to its topic', async () => {
  await openSample(DONT_DIE.title);
  await tap('Rules for this screen');
  await fill('Search the rules', ' NÉED? ');
  expect(article()).toMatch(/^Glossary ?Need What a character must get done/);
  await tap(/^Need What/);
  expect(article()).toMatch(/^Need What.*Setting a Challenge.*Example/);
  await fill('Search the rules', 'ferry');
  expect(article()).toMatch(/^Survival Options/);
  await fill('Search the rules', 'zebra');
  expect(article()).toMatch(/^Nothing found/);
});

test('a term on the table opens the reference at its meaning', async () => {
  await openSample(DONT_DIE.title);
  await press(withRole('link', 'Hero Pool'));
  expect(article()).toMatch(/^Hero Pool Shared dice.*The Hero Pool/);
});

test('each term of Gimme Shelter’s glossary leads to a topic', async () => {
  await openSample(SHELTER.title);
  await tap('Rules for this screen', 'Glossary', /^Poison pill/);
  expect(article()).toMatch(/^Poison pill.*The poison pill/);
  const topics = TOPICS.map(({ id }) => id);
  for (const { topic } of Object.values(GLOSSARY)) expect(topics).toContain(topic);
});

test('the briefing shows a card from this table', async () => {
  await setUp();
  expect(wordsIn()).toContain('Steady hands');
  expect(wordsIn()).not.toContain('Tow rope');
});
