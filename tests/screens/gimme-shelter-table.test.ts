import { SHELTER } from '../support/games';
import {
  ADA,
  arm,
  BO,
  bunker,
  CYRUS,
  DEE,
  END_DAY,
  give,
  look,
  nightOf,
  personIn,
  REVEAL,
  restrain,
  START_DAY,
  THEO,
} from '../support/gimme-shelter';
import { begin, rules } from '../support/gimme-shelter-bot';
import {
  button,
  expect,
  exportedState,
  fill,
  historyText,
  isDisabled,
  newGame,
  page,
  press,
  pressKey,
  sitDown,
  tap,
  tapIn,
  test,
  textOf,
  top,
  topDialog,
  withRole,
  wordsIn,
} from '../support/screens';

const RULINGS = [/^Menu/, 'Table rulings'];
const store = () => textOf('list', 'The store');

test('setup refuses a repeated name, rearranges families, and keeps the group’s own card for the next game', async () => {
  await newGame(SHELTER.title);
  await fill('Name', 'Theo, Ada, Bo, Cy, Dee, ada');
  await pressKey('Enter');
  expect(textOf('alert')).toContain('“Ada” is already there');
  await fill('Name', '');
  await tap('Next: Prepper', 'Theo', 'Next: Families', 'Bo', 'Dee', 'Add a story: Ada and Dee');
  await fill('Ada, says Dee', '<b>Snores</b>');
  await press(top().getAllByRole('button', { name: 'Give me an idea' })[0]);
  expect(top().getAllByRole('textbox')[0].value).not.toBe('');

  await tap('Done', 'Next: Options', 'Less: Minutes in a day', 'Write a card of your own');
  await fill('Title', 'A crate');
  await tap('More: Food', 'Keep the card', /^Rats/);
  expect(wordsIn()).toContain('About 80 minutes of play.');
  expect(wordsIn(button(/^Rats/))).toContain('Left out');
  await tap('Into the bunker', 'Deal the cards', 'To the briefing', 'Read on', 'Introductions', 'Family A');
  expect(textOf('region', 'Introductions')).toMatch(/Ada <b>Snores<\/b>.*Dee/);

  await newGame(SHELTER.title);
  await tap(/^Theo, Ada, Bo/, 'Next: Prepper', 'Bo', 'Next: Families', 'Next: Options');
  expect(wordsIn(button(/^A crate/))).toContain('+1 food');
});

test('rationing takes marked rations, double rations and food from a pocket', async () => {
  const game = nightOf('pack', { food: 9 }).play({ type: 'play-event' }, look(THEO, give('food', DEE)), START_DAY);
  await sitDown(SHELTER.id, game.play({ type: 'rule-appetite', who: BO, bug: true }, END_DAY));
  expect(wordsIn()).toContain('Feeding all takes 6 · 3 short');
  await tap('Own food', 'Dee', ...REVEAL, 'Eat 1 food', 'Hand it back');
  expect(wordsIn(button(/^Dee/))).toContain('Has eaten');
  expect(isDisabled(button('Medicine'))).toBe(false);
  await press(button('2 food short'));
  expect(textOf('alert')).toContain('The store is 2 food short.');
  await tap('Tap who eats the 2 marked', /^Bo/, /^Bo/);
  expect(wordsIn(button(/^Bo/))).toContain('2 marked: will fall Unwell');
  await tap('Hand out 5 rations');
  expect(store()).toMatch(/^0 food ?2/);
  expect(wordsIn(button(/^Bo/))).toContain('Unwell');
});

test('a part in the affair can be declined, and the stop button drops the card', async () => {
  const game = nightOf('affair');
  const { name } = personIn(game, game.state.card.lots[0]);
  await sitDown(SHELTER.id, game);
  await tap(`${name} declines`);
  expect(textOf('article')).not.toContain(name);
  await tap('Stop', /^Skip this/);
  expect(withRole('article')).toBeNull();
  expect(button('Start day 2')).not.toBeNull();
});

test('table rulings correct the game without undoing it, and show in the history', async () => {
  await sitDown(SHELTER.id, bunker());
  await tap(...RULINGS, 'The store', 'Less: Food', 'Less: Food', 'Make the ruling', ...RULINGS, 'New player');
  await fill('Player’s name', 'Zed');
  await tap('Add the player', /^Zed/, /^Table ruling/, 'Unwell', 'Make the ruling');
  expect(store()).toMatch(/^18 food/);
  expect(wordsIn(button(/^Zed/))).toContain('Unwell');
  expect(await historyText()).toMatch(/ruling: the store is corrected \(−2 food\).*Zed joins.*ruling: Zed is Unwell/);
});

test('a ruling keeps everything that was typed or counted', async () => {
  await sitDown(SHELTER.id, bunker());
  await tap(/^Ada/, /^Table ruling/, 'More: Food');
  await fill('Name', 'Adele');
  await tap('Make the ruling');
  expect(topDialog()).toBeUndefined();
  await tap(...RULINGS, 'The store', '+10 food', 'More: Marked rations', 'Make the ruling');
  expect(store()).toMatch(/30 food 1 marked/);
  expect(await historyText()).toMatch(/Ada is now called Adele.*Adele’s pocket is corrected/);
});

test('a player is removed with what was chosen for the pocket and the store', async () => {
  await sitDown(SHELTER.id, bunker());
  await tap(/^Theo/, /^Table ruling/, 'Leaves the table', /^Is struck/);
  expect(button('Take them out').title).toContain('needs its Prepper');
  await tap(/^Goes outside/);
  await tapIn(withRole('group', 'Who takes over the store?'), 'Ada');
  await tap('Take them out');
  const { control, characters } = await exportedState(rules);
  expect(control.who).toBe(ADA);
  expect(characters.find(({ id }) => id === THEO).left).toBeDefined();
});

test('food changes hands in two taps, and a search disarms someone who is held', async () => {
  await sitDown(SHELTER.id, bunker().play(arm(ADA), restrain(ADA, BO, CYRUS)));
  await tap(/^Ada/, 'Feed for tonight', /^Ada/, 'Give 1 food');
  expect(store()).toContain('18');
  await tap(/^Ada/, /^Search/, 'Bo', /^Bo/, /^Private look/, ...REVEAL);
  expect(textOf('group', 'Your pocket')).toMatch(/1 food.*0 medicine.*1 ammo/);
});

test('with food for fewer than half, the night begins with nobody fed', async () => {
  await sitDown(SHELTER.id, bunker({ food: 2 }).play(END_DAY));
  expect(wordsIn()).toContain('Tap who eats.');
  expect(page().getAllByRole('button', { name: /Will fall Unwell/ })).toHaveLength(5);
  await tap(/^Ada/, /^Bo/, 'Hand out 2 rations');
  expect(wordsIn()).toContain('Unwell after the rations: Theo, Cyrus and Dee.');
});

test('with 5 food for 11, nothing is handed out until someone eats, or nobody is chosen to', async () => {
  await sitDown(SHELTER.id, bunker({ food: 5, players: 11 }).play(END_DAY));
  expect(isDisabled(button('Who eats?'))).toBe(true);
  expect(wordsIn()).not.toContain('Hand out nothing');
  await tap(/^Ada/);
  expect(isDisabled(button('Hand out 1 ration'))).toBe(false);
  await tap(/^Ada/, 'Feed nobody');
  expect(isDisabled(button('Hand out nothing'))).toBe(false);
});

test('a mutiny is announced, with the Prepper’s revenge', async () => {
  await sitDown(SHELTER.id, bunker());
  await tap('Seize', 'Ada');
  expect(wordsIn()).toContain('Ada seizes the store');
  expect(wordsIn()).toContain('Theo may now use the poison pill.');
});

test('“Own food” leaves the store shut, and rations that would end the game say so', async () => {
  await sitDown(SHELTER.id, bunker({ food: 0 }).play({ type: 'rule-control' }, END_DAY));
  expect(wordsIn()).toContain('With nobody well, the game ends.');
  await tap('Own food', 'Bo', ...REVEAL);
  expect(withRole('group', 'Your pocket')).not.toBeNull();
  expect(withRole('group', 'The store')).toBeNull();
});

test('a shooter can demand the pocket of someone who is well and free', async () => {
  await sitDown(SHELTER.id, bunker().play(arm(BO), { type: 'shoot', by: BO, target: CYRUS }));
  await tap('Empty a pocket', 'Ada');
  expect(topDialog()).toBeUndefined();
  expect(await historyText()).toContain('Bo empties Ada’s pocket.');
});

test('the pill’s wrong count is refused only until it is put right', async () => {
  const game = bunker({ realCards: true }).play({ type: 'seize', who: ADA }, { type: 'draw-pill', rank: '2' });
  await sitDown(SHELTER.id, game);
  await tap('Choose what goes', ...REVEAL, 'More: Food', 'Destroy them');
  expect(textOf('alert')).toContain('Choose exactly 2');
  await tap('More: Food');
  expect(withRole('alert')).toBeNull();
});

test('a closed deal with real cards is refused only until it is put right', async () => {
  await sitDown(SHELTER.id, begin({ seed: 'deal', players: 2, realCards: true, closedBooks: true }));
  await tap('Enter them in private', ...REVEAL, 'K', 'Q', 'Stock the store');
  expect(textOf('alert')).toContain('are Medicine');
  await tap('1');
  expect(withRole('alert')).toBeNull();
});
