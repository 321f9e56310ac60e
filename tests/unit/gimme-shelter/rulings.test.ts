import { expect, test } from 'vitest';
import {
  ADA,
  arm,
  BO,
  bunker,
  DEE,
  ELIF,
  END_DAY,
  FEED_ALL,
  leave,
  linesIn,
  personIn,
  restrain,
  sicken,
  THEO,
} from '../../support/gimme-shelter';
import { scenario } from '../../support/scenario';

const supplies = (holder, food, ammo) => ({ type: 'rule-supplies', holder, change: { food, medicine: 0, ammo } });
const ada = (game) => personIn(game, ADA);

test.each([
  [
    supplies('store', -3, -9),
    ({ state }) => state.store,
    { food: 17, medicine: 2, ammo: 0 },
    'the store is corrected (−3 food)',
  ],
  [supplies(ADA, 1, 1), (game) => ada(game).pocket, { food: 1, medicine: 0, ammo: 1 }, 'Ada’s pocket is corrected'],
  [{ type: 'rule-marked', marked: 2 }, ({ state }) => state.marked, 2, 'up to 2 of the store’s food is marked'],
  [sicken(ADA), (game) => ada(game).health, 'unwell', 'Ada is Unwell'],
  [{ type: 'rule-place', who: ADA, inside: false }, (game) => ada(game).left.how, 'ruling', 'Ada is outside'],
  [{ type: 'rule-control', who: ADA }, ({ state }) => state.control.who, ADA, 'Ada controls the store'],
  [{ type: 'rule-control' }, ({ state }) => state.control.who, undefined, 'the vote controls the store'],
  [{ type: 'rule-day', day: 4 }, ({ state }) => [state.day, state.daysPassed], [4, 3], 'this is day 4'],
  [{ type: 'rename', who: ADA, name: ' Ida ' }, (game) => ada(game).name, 'Ida', 'Ada is now called Ida'],
  [
    { type: 'add-player', name: 'Zed', family: 'f1' },
    (game) => personIn(game, ELIF).family,
    'f1',
    'Zed joins the game',
  ],
  [{ type: 'remove-player', who: ADA }, ada, undefined, 'Ada is no longer in the game'],
  [
    { type: 'recast-prepper', who: ADA },
    ({ state }) => [state.prepper, state.control.who],
    [ADA, ADA],
    'Ada is now the Prepper',
  ],
])('%j corrects the game, and the history says so', (command, read, value, line) => {
  const game = bunker().play(command);
  expect(read(game)).toEqual(value);
  expect(linesIn(game).at(-1)).toBe(`Table ruling: ${line}.`);
});

test.each([
  ['repeated-name', { type: 'rename', who: ADA, name: 'bo' }],
  ['empty-name', { type: 'add-player', name: '' }],
  ['too-few', { type: 'remove-player', who: ADA }, 2],
  ['too-many', { type: 'add-player', name: 'Zed' }, 20],
  ['prepper', { type: 'remove-player', who: THEO }],
  ['no-such-day', { type: 'rule-day', day: 0 }],
  ['unchanged', supplies('store', 0, 0)],
  ['nobody', sicken('p99')],
])('a ruling is refused as %s', (code, command, players = 5) => {
  scenario(bunker({ players })).when(command).thenRefused(code);
});

test('the dead and the departed can be brought back', () => {
  const game = bunker().play(leave(ADA), { type: 'rule-health', who: BO, health: 'dead' });
  game.play({ type: 'rule-place', who: ADA, inside: true }, { type: 'rule-health', who: BO, health: 'well' });
  expect(game.play(END_DAY, FEED_ALL).state).toMatchObject({ atDoor: [], store: { food: 15 } });
});

test('a removed player leaves their pocket, their hold and the store behind, and their id is not used again', () => {
  const game = bunker().play(arm(DEE), { type: 'seize', who: DEE }, restrain(ADA, BO, DEE));
  game.play({ type: 'remove-player', who: DEE }, { type: 'add-player', name: 'Zed' });
  expect([game.state.store.ammo, ada(game).heldBy, game.state.control]).toEqual([2, [], { by: 'vote' }]);
  expect(game.state.characters.at(-1).id).toBe(ELIF);
});
