import { verdictOf } from '../../src/games/dont-die/rules/verdict';
import { gameOf, HANDS, meters, obstacles, roll, ruleAsset, SON, settle, WITH_OPTION } from '../support/dont-die';
import {
  body,
  button,
  expect,
  fill,
  heading,
  historyText,
  openPlaythrough,
  page,
  press,
  reload,
  tap,
  test,
  textOf,
  top,
  topDialog,
  within,
  withRole,
  wordsIn,
} from '../support/screens';

const open = (...game) => openPlaythrough('dont-die', gameOf(...game));
const clock = () => withRole('img', /^Clock:/).getAttribute('aria-label');
const SET = ['Challenge', 'Vera', 'Black water', 'Live wires', /Steady hands/];

/** Opens a new game whose first roll by the app will come out as wanted. */
function openToRoll(pool, result) {
  for (let seed = 0; ; seed++) {
    const { state } = gameOf([roll(undefined, pool)], { seed: `${seed}` });
    if (verdictOf(state, state.challenge).result === result) return open([], { seed: `${seed}` });
  }
}

test('a Blitz takes 7 taps from the table and back, and one to undo', async () => {
  await openToRoll({ own: [HANDS] }, 'blitz');
  await tap(...SET, 'Roll', 'Accept');
  expect(withRole('img', '1 Charge')).not.toBeNull();
  await tap(/^Undo ?Vera’s Blitz/);
  expect(heading('Blitz')).not.toBeNull();
});

test('a Skate with a helper takes 10, and goes to the next character in one', async () => {
  await openToRoll({ own: [HANDS], lent: ['c2.2'] }, 'skate');
  await tap(...SET, 'Add a helper', /Make amends/, 'Roll', /^Find my son/, 'Accept');
  expect(clock()).toBe('Clock: 10 minutes');
  expect(wordsIn()).toContain('Live wires Failure');
  await tap('Same Challenge for Wren');
  const picks = page().getAllByRole('button', { pressed: true });
  expect(picks.map((pick) => wordsIn(pick))).toEqual(['Wren Cy', 'Black water', 'Live wires']);
});

test('a reload at each step of a Challenge loses nothing', async () => {
  await open([ruleAsset(SON, { charges: 1 })]);
  for (const name of [...SET, /Find my son/]) {
    await tap(name);
    await reload();
  }
  await tap('Real dice', '1', '7');
  await reload();
  await tap('Real dice');
  expect(wordsIn(topDialog())).toContain('What does the d8 show?');
  await press(button('9'));
  expect(textOf('alert')).toBe('A d8 has no 9.');
  await tap(
    '2',
    'Burn a Charge',
    /Find my son/,
    '3',
    /Live wires ?Not beaten/,
    /^Steady hands/,
    'Another narrator',
    'Di',
  );
  await fill(/^A line to keep/, 'By <i>inches</i>');
  await reload();
  expect(withRole('img', /^d8 showing 3/)).not.toBeNull();
  await tap('Accept');
  expect(clock()).toBe('Clock: 11 minutes');
  await reload();
  expect(wordsIn()).toContain('Black water Failure');
  expect(await historyText()).toContain('Di tells it: “By <i>inches</i>”');
});

test('the sentence counts the Dangers that it has no room to name', async () => {
  const added = ['Eels', 'Fog'];
  await open(added.map((name) => ({ type: 'rule-new-danger', name, core: true })));
  await tap(...SET, 'Looters', 'The cold', ...added);
  expect(textOf('region', 'Say it aloud')).toMatch(/Looters, The cold,? and 2 more Dangers\.$/);
});

test('the odds move with each tap and can be hidden, and an illegal choice says why', async () => {
  await open([meters({ tension: 2 })]);
  await tap('Challenge', 'Vera', 'Black water');
  await press(button('Roll'));
  expect(textOf('alert')).toContain('Too few Core Dangers');
  await tap('Live wires');
  expect(textOf('region', 'Odds')).toBe('0% Blitz50% Skate50% Death');
  await tap(/Steady hands/);
  expect(textOf('region', 'Odds')).toBe('35% Blitz50% Skate15% Death');
  expect(textOf('main')).not.toContain('Hero');
  await tap(/^Menu/, 'Settings');
  await press(withRole('switch', /^Show the odds/));
  await reload();
  expect(withRole('region', 'Odds')).toBeNull();
  await tap('Refuse', /^Find my son/, /^Find my son/, 'Refuse and pay');
  expect(clock()).toBe('Clock: 11 minutes');
  expect(withRole('img', 'd4')).not.toBeNull();
});

test('a Hero die is never hinted at, is forfeit if asked for, and can make a Heroic Sacrifice', async () => {
  await open([roll([1])]);
  expect(wordsIn(within(withRole('main')).getByText(/Hero/))).toBe('Offer a Hero die');
  await tap('Offer a Hero die');
  await press(withRole('switch', /^They asked/));
  expect(wordsIn(topDialog())).toContain('and so forfeits it');
  await press(withRole('switch', /^They asked/));
  await tap('Heroic Sacrifice', /^Lock Black water/, 'Accept');
  expect(withRole('img', 'locked')).not.toBeNull();
  expect(within(withRole('region', 'Hero Pool')).getAllByRole('img')).toHaveLength(3);
});

test('a third Charge is spent at once, and the way out is paid for by lots', async () => {
  const nearlyOut = [...WITH_OPTION, ...obstacles('cleared', 'cleared')];
  await open([nearlyOut, ruleAsset(SON, { charges: 2 }), roll([4, 4], { own: [SON] }), settle()]);
  await tap('Raise it to d10', 'Way out', 'Final Challenge', ...SET.slice(1), 'Real dice', '4', '4', 'Accept');
  expect(heading('It costs 1 life')).not.toBeNull();
  await tap('Draw 1 lot');
  expect(within(withRole('list', 'Fates')).getAllByText(/survived/i)).toHaveLength(3);
});

test('the stop button drops a Challenge at no cost', async () => {
  await open([roll([1])]);
  await tap('Stop', /^Skip this/, 'Challenge', 'Stop', /^Skip this/);
  expect(clock()).toBe('Clock: 12 minutes');
  expect(button('Vera’s sheet')).not.toBeNull();
});

test('table rulings correct the Clock and an Asset, and seat a new player', async () => {
  await open();
  await tap(/^Menu/, 'Table rulings', /^Clock, Tension/, 'Less: Clock', 'Less: Clock', 'Make the ruling');
  await tap('Otis', /Make amends/, 'lost', 'Make the ruling', 'Close', 'Add a player', 'Fill the blanks');
  await fill('Player’s name', 'ada');
  await tap('Add the player');
  expect(textOf('alert')).toContain('“Ada” is already there');
  await fill('Player’s name', 'Eve');
  await tap('Add the player');
  expect(button('Eve')).not.toBeNull();
  await tap('Close');
  expect(clock()).toBe('Clock: 10 minutes');
  await tap(/^History/);
  expect(top().getAllByRole('button', { name: /Table ruling/ })).toHaveLength(3);
});

test('a secret slip is in the page only while its player looks', async () => {
  const game = gameOf([], { players: 2, options: ['secret-factions'] });
  await openPlaythrough('dont-die', game);
  for (const { side } of game.state.players) {
    await tap('Hand over the slip', 'I have the tablet');
    expect(page().queryByText(side)).toBeNull();
    await tap('Show without holding');
    expect(page().queryByText(side)).not.toBeNull();
    await tap('Hand it back');
  }
  await tap('Vera’s sheet');
  expect(body().innerHTML).not.toMatch(/agonist/);
});
