import { gameOf, kill, OTIS, obstacles, roll, settle, VERA, WATER, WITH_OPTION, WREN } from '../support/dont-die';
import {
  button,
  expect,
  fill,
  historyText,
  newGame,
  openPlaythrough,
  page,
  press,
  reload,
  tap,
  test,
  textOf,
  top,
  topDialog,
  wordsIn,
} from '../support/screens';

const open = (...game) => openPlaythrough('dont-die', gameOf(...game));
const turns = (...rollers) => rollers.flatMap((who) => [roll([4], { who, dangers: [WATER] }), settle()]);
const flip = (name) => press(top().getByRole('switch', { name }));
const marked = () =>
  page()
    .getAllByRole('article')
    .map((card) => wordsIn(card).includes('Waiting'));

test('the table points to whoever has waited longest, until hints are switched off', async () => {
  await open(turns(VERA, OTIS, WREN));
  expect(marked()).toEqual([false, false, false, true]);
  expect(wordsIn()).toContain('Dale has waited longest for a roll.');
  await tap(/^Menu/, 'Settings');
  await flip(/^Spotlight hints/);
  await reload();
  expect(marked()).not.toContain(true);
  expect(wordsIn()).toContain('Anyone may set a Challenge.');
});

test('it suggests a breather, and a part for a dead character’s player', async () => {
  await open([turns(VERA, VERA, OTIS, OTIS), kill(WREN)]);
  expect(wordsIn()).toContain('Time for a breather');
  await tap('End scene');
  expect(wordsIn()).toContain('Cy could set a Challenge for Dale');
});

test('open Goals are recalled before the final Challenge, and decide what kind of win it is', async () => {
  await open([WITH_OPTION, obstacles('cleared', 'cleared', 'cleared'), kill(WREN), kill('c4')]);
  expect(wordsIn()).toContain('2 Goals are still open.');
  await tap('Way out');
  expect(wordsIn(topDialog())).toContain('Vera and Otis still have a Goal to achieve.');
  await tap('Final Challenge', /^Otis/, 'Black water', 'The cold', 'Real dice', '4', 'Accept');
  expect(wordsIn()).toContain('Bare survival');
  await flip(/^Find my son/);
  await flip(/^Make amends/);
  await tap('Chronicle');
  expect(wordsIn()).toContain('A full win. Everyone who got out achieved their Goal.');
});

test('a Goal’s Obstacles are written, and taken on from its sheet', async () => {
  await open([], { players: 2, options: ['goal-obstacles'] });
  await tap('Add the Obstacles');
  await fill('First Obstacle', 'The bridge is out!');
  await tap('Write them down', 'Add the Obstacles', 'Fill the blanks', 'Write them down');
  await tap('Vera’s sheet', 'Take it on: The bridge is out!', 'Black water', 'Real dice', '4', 'Accept');
  expect(await historyText()).toMatch(/Need: The bridge is out! The real.*“The bridge is out!” is cleared/);
});

test('with Faction Goals, only the secret slip says what to write', async () => {
  await newGame("Don't Die");
  await fill('Name', 'Ada, Bo');
  await tap('Add', /^Next:/);
  await flip(/^Factions/);
  await flip(/^Faction Goals/);
  await tap(/^Next:/, /^The flood/, /^Next:/, /^Next:/);
  expect(wordsIn()).toContain('The first Goal is written once the sides are dealt.');
  await tap('Start the game', 'Skip the briefing', 'Begin the story');
  for (const _ of ['Ada', 'Bo']) {
    await tap('Hand over the slip', 'I have the tablet', 'Show without holding');
    expect(wordsIn(topDialog())).toContain('Give your character a first Goal that');
    await tap('Hand it back');
  }
  await tap('Write the Goal');
  expect(wordsIn()).not.toMatch(/tagonist|Give your character/);
  await fill(/^First Goal/, 'Keep the sample cold');
  await tap('Write it down');
  expect(textOf('region', 'Characters')).toContain('Keep the sample cold');
  expect(button('Write the Goal')).not.toBeNull();
});
