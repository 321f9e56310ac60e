import { TIES, TRAITS } from '../../src/games/gimme-shelter/content/ideas';
import { english } from '../support/english';
import { SHELTER } from '../support/games';
import { ADA, bunker, personIn } from '../support/gimme-shelter';
import { rules } from '../support/gimme-shelter-bot';
import {
  button,
  expect,
  exportedState,
  isDisabled,
  passTime,
  sitDown,
  tap,
  test,
  topDialog,
  wordsIn,
} from '../support/screens';

const DAY = 420_000;
const RULINGS = [/^Menu/, 'Table rulings'];
const BY_DAY = { day: 1, daysPassed: 0 };
const ada = (state) => personIn({ state }, ADA);

test.each([
  ['an exit', [/^Ada/, /^Table ruling/, 'Outside'], (state) => ada(state).left, BY_DAY],
  ['a death', [...RULINGS, /^Ada/, 'Dead'], (state) => ada(state).died, BY_DAY],
  ['the store', [...RULINGS, 'The store', '+10 food'], (state) => state.store, { food: 30 }],
  ['control', [...RULINGS, /^Control/, 'Ada'], (state) => state.control, { who: ADA }],
  ['the day', [...RULINGS, /^The day/, 'More: Day'], (state) => state, { day: 2 }],
])('a ruling on %s stays as it was picked when the siren falls', async (_, picks, read, ruled) => {
  await sitDown(SHELTER.id, bunker());
  await tap(...picks);
  await passTime(DAY);
  expect(wordsIn(topDialog())).toContain('Siren');
  await tap('Make the ruling');
  expect(read(await exportedState(rules))).toMatchObject(ruled);
});

test('the store’s supplies and its marked rations are one ruling, and one Undo', async () => {
  await sitDown(SHELTER.id, bunker());
  await tap(...RULINGS, 'The store');
  expect(isDisabled(button('Make the ruling'))).toBe(true);
  await tap('+10 food', 'More: Marked rations', 'Make the ruling');
  expect(await exportedState(rules)).toMatchObject({ store: { food: 30 }, marked: 1 });
  await tap(/^Undo/);
  expect(wordsIn(button(/^Undo/))).toContain('starting day 1');
  await tap(...RULINGS, 'The store', 'More: Marked rations', 'Make the ruling');
  expect(await exportedState(rules)).toMatchObject({ store: { food: 20 }, marked: 1 });
});

test('built-in traits and stories show in words, and a ruling sends them back as ids', async () => {
  const game = bunker()
    .play({ type: 'rule-person', who: ADA, traits: [TRAITS[0], 'Hums'] })
    .play({ type: 'set-family-story', who: ADA, tie: TIES[0] });
  await sitDown(SHELTER.id, game);
  await tap(/^Ada/);
  expect(wordsIn(topDialog())).toContain(`${english(TRAITS[0])} · Hums`);
  expect(wordsIn(topDialog())).toContain(english(TIES[0]));
  await tap(/^Table ruling/, 'Strike “Hums”', 'Give me an idea', 'Make the ruling');
  expect(ada(await exportedState(rules)).traits).toEqual([TRAITS[0], expect.toBeOneOf(TRAITS)]);
});
