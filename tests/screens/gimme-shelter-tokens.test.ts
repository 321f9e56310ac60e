import { SHELTER } from '../support/games';
import {
  ADA,
  arm,
  BO,
  bunker,
  CYRUS,
  DEE,
  END_DAY,
  nightOf,
  REVEAL,
  START_DAY,
  sicken,
} from '../support/gimme-shelter';
import { NAMES, rules } from '../support/gimme-shelter-bot';
import {
  button,
  expect,
  exportedState,
  fill,
  historyText,
  isPicked,
  newGame,
  press,
  reload,
  sitDown,
  tap,
  test,
  topDialog,
  topLayer,
  withRole,
  wordsIn,
} from '../support/screens';

async function toOptions(players) {
  await newGame(SHELTER.title);
  await fill('Name', NAMES.slice(0, players).join(', '));
  await tap('Next: Prepper', 'Theo', 'Next: Families', 'Next: Options');
}
const TOKENS = /^Real tokens/;

test('nine players get real tokens with no tap, unless they close the books', async () => {
  await toOptions(9);
  expect(isPicked(TOKENS)).toBe(true);
  await press(withRole('switch', /^Closed books/));
  expect(isPicked(TOKENS)).toBe(false);
  await tap(TOKENS, 'Into the bunker');
  expect((await exportedState(rules)).options).toMatchObject({ tokens: true, closedBooks: false });
});

test('eight players get them only by choice, and the choice outlasts a reload', async () => {
  await toOptions(8);
  expect(isPicked(TOKENS)).toBe(false);
  await tap(TOKENS);
  await reload();
  expect(isPicked(TOKENS)).toBe(true);
});

test.each([
  ['by day', [], [/^Bo/, /^Shoot/, 'Ada'], [/^Dee/, /^Restrain/, 'Ada', 'Cyrus']],
  ['at the rations', [END_DAY], ['Shoot', 'Bo', 'Ada'], ['Restrain', 'Dee', 'Ada', 'Cyrus']],
])('%s a shot takes 3 taps and a restraint 4, with tokens or without', async (_, before, shot, restraint) => {
  for (const game of [bunker().play(arm(ADA)), bunker({ tokens: true })]) {
    await sitDown(SHELTER.id, game.play(...before));
    await tap(...restraint, ...shot);
    expect(await exportedState(rules)).toMatchObject({
      gunshot: { by: ADA, target: BO },
      characters: expect.arrayContaining([expect.objectContaining({ id: DEE, heldBy: [ADA, CYRUS] })]),
    });
  }
});

test('more can hold on than it takes, and picks do not outlast Close', async () => {
  await sitDown(SHELTER.id, bunker());
  await tap(
    /^Dee/,
    /^Restrain/,
    'Theo',
    'Close',
    /^Dee/,
    /^Restrain/,
    /^Choose more/,
    'Ada',
    'Bo',
    'Cyrus',
    'Take hold',
  );
  expect(await historyText()).toMatch(/Dee is restrained by Ada, Bo,? and Cyrus\./);
});

test('a gun with no bullet clicks, and the next shot asks afresh', async () => {
  await sitDown(SHELTER.id, bunker({ tokens: true }));
  await tap(/^Bo/, /^Shoot/, /^No, it clicks/, 'Ada', /^Bo/, /^Shoot/);
  expect(isPicked(/^Yes, it fires/)).toBe(true);
  await tap('Close');
  expect(await historyText()).toContain('Click');
});

test('marked rations are the room’s word, and have no count', async () => {
  await sitDown(SHELTER.id, nightOf('pack', { tokens: true }).play({ type: 'play-event' }, START_DAY, END_DAY));
  await tap('Tap who eats a marked ration', /^Ada/);
  expect(wordsIn()).not.toMatch(/\d+ (food|of it)/);
  await tap('Everyone ate');
  expect(wordsIn()).toContain('Unwell after the rations: Ada.');
});

test('with real tokens no dialog offers a pocket or a count', async () => {
  await sitDown(SHELTER.id, bunker({ tokens: true }).play(sicken(ADA), END_DAY));
  const paths = [
    ['Medicine'],
    ['Protest…'],
    ['Protest…', /^Someone’s card/, /^Ada/],
    ['Protest…', /^Someone’s card/, /^Ada/, /^Table ruling/, 'Dead'],
  ];
  for (const path of paths) {
    await tap(...path);
    expect(wordsIn(topLayer())).not.toMatch(/pocket|in private|private look|the store has|books/i);
    await tap('Close');
  }
  await tap(/^Menu/, 'Table rulings');
  expect(button('The store')).toBeNull();
});

test('a private look warns of screen readers, and shows the time at every step', async () => {
  await sitDown(SHELTER.id, bunker());
  await tap(/^Ada/, /^Private look/);
  expect(wordsIn(topDialog())).toMatch(/7:00.*A screen reader will speak the secret/);
  for (const step of REVEAL) {
    await tap(step);
    expect(wordsIn(topDialog())).toContain('7:00');
  }
});

test('the briefing leads through the Prepper’s look, which counts only once the tablet has been taken', async () => {
  const isMain = (name) => button(name).classList.contains('button-main');
  await toOptions(9);
  await tap('Into the bunker', 'To the briefing', 'Read on');
  expect(isMain('Prepper’s briefing')).toBe(true);
  await tap('Prepper’s briefing');
  expect(wordsIn(topDialog()).match(/screen reader/g)).toHaveLength(1);
  await tap('Close');
  expect(isMain('Start day 1')).toBe(false);
  await tap('Prepper’s briefing', ...REVEAL, 'Hand it back');
  await reload();
  expect(isMain('Start day 1')).toBe(true);
});

test.each([
  [[]],
  [[/^Bo/]],
  [[/^Bo/, /^Leave/]],
  [[/^Bo/, /^Table ruling/]],
  [['End day', 'To the rations', 'Protest…']],
])('nothing speaks of pockets or handing over after %s', async (taps) => {
  await sitDown(SHELTER.id, bunker({ tokens: true }));
  await tap(...taps);
  expect(wordsIn(topLayer())).not.toMatch(/pocket|hand.over/i);
});
