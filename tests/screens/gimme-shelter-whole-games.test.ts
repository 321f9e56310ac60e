import { SHELTER } from '../support/games';
import { REVEAL, TO_RATIONS } from '../support/gimme-shelter';
import { NAMES } from '../support/gimme-shelter-bot';
import {
  button,
  expect,
  fill,
  heading,
  newGame,
  press,
  tap,
  tapIn,
  test,
  textOf,
  within,
  withRole,
  wordsIn,
} from '../support/screens';

/** From home to the last page of setup. The first name is the Prepper. */
async function setUp(names) {
  await newGame(SHELTER.title);
  await fill('Name', names.join(', '));
  await tap('Next: Prepper', names[0], 'Next: Families', 'Next: Options');
}

test('twenty players vote the Prepper down, and end with nobody well', async () => {
  await setUp(NAMES);
  await tap(
    /^In the app/,
    'Into the bunker',
    'Deal the cards',
    'To the briefing',
    'Start day 1',
    'Vote',
    '11',
    'More: Hands against',
  );
  await press(button('Record the vote'));
  expect(textOf('alert')).toBe('That is 21 voices, and the bunker has 20 voters.');
  await tap('Less: Hands against', 'Record the vote');
  expect(wordsIn()).toContain('The vote controls the store');

  await tap(/^Hugo/, /^Restrain/, 'Ada', 'Bo');
  expect(wordsIn(button(/^Hugo/))).toContain('Restrained');
  await tap(...TO_RATIONS, 'Feed nobody', 'Hand out nothing');
  expect(wordsIn()).toContain('Nobody inside is well. Call everyone');
  await tap('Go to the cards', 'Turn Duration', 'Turn Disaster', 'Who lived?');
  expect(within(withRole('list', 'Fates')).getAllByRole('listitem')).toHaveLength(20);
});

test('a game with real cards takes every card by hand', async () => {
  await setUp(NAMES.slice(0, 4));
  await press(withRole('switch', /^Real cards/));
  await tap('Into the bunker', 'A', 'joker', 'joker', 'joker');
  expect(textOf('alert')).toBe('A deck has only 2 of that card.');
  await tap('Take back the last card', 'K', '7');
  await tapIn(withRole('group', /are Medicine/), '1');
  await tap('Stock the store', 'To the briefing', 'Start day 1');
  expect(textOf('list', 'The store')).toMatch(/18 food ?1 medicine/);

  await tap('Seize', 'Ada', 'Poison pill', '2', 'Use this card', 'Choose what goes', ...REVEAL);
  await tap('More: Food', 'Destroy them');
  expect(textOf('alert')).toBe('Choose exactly 2 things to destroy, not 1.');
  await tap('More: Ammo', 'Destroy them', ...TO_RATIONS, 'Hand out 4 rations');
  await tap('Enter the event card', /^Something sweet/, 'Add 1 food');
  expect(textOf('list', 'The store')).toMatch(/14 food/);

  await tap(/^Menu/, 'End by agreement', 'End the game', 'Turn Duration', 'A', 'Clubs', 'That is the card');
  await tap('Turn Disaster', 'Q', 'Hearts', 'That is the card', 'Who lived?');
  expect(heading('It was real · 4 of 4 live')).not.toBeNull();
});
