import { SCENARIOS } from '../../src/games/dont-die/content/scenarios';
import {
  gameOf,
  HANDS,
  kill,
  namesOnly,
  obstacles,
  roll,
  SON,
  TO_DISCOVERY,
  WITH_OPTION,
  WREN,
} from '../support/dont-die';
import { english } from '../support/english';
import {
  button,
  expect,
  field,
  fill,
  heading,
  historyText,
  isPicked,
  newGame,
  openPlaythrough,
  press,
  reload,
  tap,
  test,
  textOf,
  top,
  withRole,
  wordsIn,
} from '../support/screens';

const open = (...game) => openPlaythrough('dont-die', gameOf(...game));
const sentence = () => textOf('region', 'Say it aloud');
const NEXT = /^Next:/;

async function takeIdea(label) {
  await press(field(label).parentElement.querySelector('button'));
  return field(label).value;
}

test('a Challenge fills in as a sentence, and a Goal as its Need is achieved', async () => {
  await open();
  await tap('Challenge');
  expect(sentence()).toBe('______ needs to ______, but faces ______ and ______.');
  expect(wordsIn()).toContain('2 to 4 Dangers suit this moment.');
  expect(wordsIn(button('Vera'))).toBe('Vera Ada');
  await tap('Vera', 'Black water', 'Looters', /^The Need/, /^Find my son/, 'Done', /^Challenger/, 'Cy');
  await reload();
  expect(sentence()).toBe('Vera needs to achieve “Find my son”, but faces Black water and Looters.');
  await tap(/Steady hands/, 'Real dice', '4', '4');
  expect(textOf('region', 'Narration')).toContain('Show how “Find my son” is achieved.');
  await tap('Accept');
  const history = await historyText();
  expect(history).toContain('Challenge from Cy: Vera faces');
  expect(history).toContain('Vera’s “Find my son” is achieved.');
});

test('the narrator is told what to work in, and a dead character’s player is suggested', async () => {
  await open([WITH_OPTION, obstacles('open'), kill(WREN), roll([4, 1], { own: [HANDS], obstacle: 'o1.1' })]);
  expect(heading('Cy tells it')).not.toBeNull();
  await tap('Another narrator');
  expect([isPicked('Cy'), wordsIn(button('Cy')), wordsIn(button('Bo'))]).toEqual([true, 'Cy was Wren', 'Bo Otis']);
  expect(textOf('region', 'Narration')).toMatch(
    /Theme: .+is hurt by Live wires. Show how “The Obstacle from Bo” is overcome/,
  );
});

test('Boons come after the telling', async () => {
  await open([roll([4, 5, 6], { own: [HANDS, SON] })]);
  expect(wordsIn()).toMatch(/Bo tells it.+After the telling: 1 Boon.+Bo tells it first. Then Vera spends 1 Boon./);
});

test('the opening is shown once, and the scenario’s ideas come first and do not repeat', async () => {
  await newGame("Don't Die");
  await fill('Name', 'Ada, Bo');
  await tap('Add', NEXT, NEXT, /^Falling from/, NEXT, NEXT, 'Start the game', 'Skip the briefing');
  await reload();
  expect(textOf('region', 'The opening')).toContain('You wake up floating');
  await tap('Begin the story');
  await reload();
  expect(withRole('region', 'The opening')).toBeNull();
  await tap('Skip the intros', 'Frame a scene');
  const offered = [];
  for (let taps = 0; taps < 12; taps++) offered.push(await takeIdea('Where'));
  expect(offered.slice(0, 6).sort()).toEqual(english(SCENARIOS[1].ideas.scenes).sort());
  expect(offered.slice(6, 10)).toContain('Where “Hull breaches” struck first');
  expect(new Set(offered).size).toBe(12);
});

test('a new Survival Option names the central Danger, and one Obstacle is offered against the Goal', async () => {
  await open([TO_DISCOVERY]);
  expect(wordsIn()).toContain('must answer the central Danger, Black water.');
  expect(await takeIdea('The Survival Option')).toContain('“Black water”');
  expect(await takeIdea('Cy’s Obstacle')).toBe('Otis would have to give up “Make amends”');
});

test('a game begun with names alone asks for its Dangers and goal, then for characters', async () => {
  await openPlaythrough('dont-die', namesOnly({ players: 2 }));
  for (const player of ['Bo', 'Ada']) await tap(`${player}’s Core Danger`, 'Give me an idea', 'Add the Danger');
  await fill('The goal', 'Get out');
  await reload();
  await tap('Write it down');
  expect(heading('Who are you?')).not.toBeNull();
});

test('setup asks for the d10 first, and the Archetype follows until it is written over', async () => {
  await newGame("Don't Die");
  await fill('Name', 'Ada, Bo');
  await tap('Add', NEXT, NEXT, NEXT, 'Fill the blanks', NEXT);
  expect(top().getAllByRole('textbox')[0]).toBe(field('Knack at d10'));
  const after = async (best) => {
    await fill('Knack at d10', best);
    return field('Archetype').value;
  };
  expect([await after('first aid'), await after('Sailing'), await after('')]).toEqual(['Medic', 'Expert: Sailing', '']);
  await fill('Archetype', 'Captain');
  expect(await after('Tracking')).toBe('Captain');
});
