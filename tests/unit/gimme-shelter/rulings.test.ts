import { describe, expect, test } from 'vitest';
import { fateInWords } from '../../../src/games/gimme-shelter/content/fates';
import { inOrderOfGoing } from '../../../src/games/gimme-shelter/rules/moments';
import { households } from '../../../src/games/gimme-shelter/rules/view';
import { english } from '../../support/english';
import {
  ADA,
  arm,
  BO,
  bunker,
  CYRUS,
  DEE,
  deckOf,
  ELIF,
  END_DAY,
  FEED_ALL,
  give,
  leave,
  linesIn,
  look,
  personIn,
  restrain,
  START_DAY,
  sicken,
  THEO,
  TURN_CARDS,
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
  ['out-of-range', { type: 'rule-day', day: 0 }],
  ['unchanged', supplies('store', 0, 0)],
  ['not-in-game', sicken('p99')],
])('a ruling is refused as %s', (code, command, players = 5) => {
  scenario(bunker({ players })).when(command).thenRefused(code);
});

test('the dead and the departed can be brought back', () => {
  const game = bunker().play(leave(ADA), { type: 'rule-health', who: BO, health: 'dead' });
  game.play({ type: 'rule-place', who: ADA, inside: true }, { type: 'rule-health', who: BO, health: 'well' });
  expect(game.play(END_DAY, FEED_ALL).state).toMatchObject({ atDoor: [], store: { food: 15 } });
});

const health = (who, value, when) => ({ type: 'rule-health', who, health: value, when });
const place = (who, inside, when) => ({ type: 'rule-place', who, inside, when });
const NEXT_DAY = [END_DAY, FEED_ALL, START_DAY];
const END = [{ type: 'end-game' }, ...TURN_CARDS];
const quiet = (table) => bunker({ leftOut: deckOf(), duration: '2', food: 60, ...table });
const fate = (game, who = ADA) => english(fateInWords(personIn(game, who), game.view('all')));

describe('a ruling with its day', () => {
  test.each([
    [{ day: 1, night: false }, 'Went out on day 1: 2 days too soon.'],
    [{ day: 2, night: false }, 'Went out on day 2: 1 day too soon.'],
    [{ day: 2, night: true }, 'Went out on night 2: just long enough.'],
    [undefined, 'Went out on day 3: just long enough.'],
  ])('an exit at %j is judged by it', (when, words) => {
    expect(fate(quiet().play(...NEXT_DAY, ...NEXT_DAY, place(ADA, false, when), ...END))).toBe(words);
  });

  test.each([
    { day: 2, night: false },
    { day: 1, night: true },
  ])('%j is no time yet', (when) => {
    scenario(quiet())
      .when(place(ADA, false, when))
      .thenRefused('no-such-day');
    scenario(quiet())
      .when(health(ADA, 'dead', when))
      .thenRefused('no-such-day');
  });

  test('a true leaver keeps their day through Inside and Outside, and can be given another', () => {
    const game = quiet().play(leave(ADA), ...NEXT_DAY, ...NEXT_DAY, place(ADA, true), place(ADA, false));
    expect(fate(game)).toBe('Left on day 1: 2 days too soon.');
    expect(fate(game.play(place(ADA, false, { day: 2, night: true })))).toBe('Left on night 2: just long enough.');
    expect(linesIn(game).at(-1)).toBe('Table ruling: Ada is outside, since night 2.');
  });

  test('an earlier death leaves no body', () => {
    const game = quiet().play(...NEXT_DAY, health(ADA, 'dead', { day: 1, night: false }), health(BO, 'dead'));
    expect([fate(game), ada(game).body, personIn(game, BO).body]).toEqual([
      'Died on day 1, by a table ruling.',
      false,
      true,
    ]);
  });

  test('a ruling on the day moves the exits that it names, and leaves none in the future', () => {
    const game = quiet().play(leave(DEE), ...NEXT_DAY, ...NEXT_DAY, leave(ADA), ...NEXT_DAY, leave(BO));
    game.play({ type: 'rule-day', day: 2, moved: [ADA] });
    expect([DEE, ADA, BO].map((who) => personIn(game, who).left.daysPassed)).toEqual([0, 0, 1]);
  });

  test('the fates list a day’s leaver before that night’s', () => {
    const game = quiet().play(leave(BO), END_DAY, leave(ADA), FEED_ALL, START_DAY, health(THEO, 'dead'));
    expect(inOrderOfGoing(game.state.characters).map(({ id }) => id)).toEqual([BO, ADA, THEO, CYRUS, DEE]);
  });
});

describe('a ruling does nothing unasked', () => {
  test('a pocket stays with the dead unless it is asked for, and the store waits for them', () => {
    const game = quiet().play(look(THEO, give('food', THEO)), health(THEO, 'dead'));
    expect([game.view().store.food, game.view().control]).toEqual([59, { by: 'vote' }]);
    expect(game.play(...NEXT_DAY, health(THEO, 'well')).view().control).toEqual({ by: 'prepper', who: THEO });
    expect(game.play({ type: 'rule-person', who: THEO, health: 'dead', pocketToStore: true }).view().store.food).toBe(
      56,
    );
  });

  test('what has changed hands since does not come back', () => {
    const game = quiet().play(restrain(ADA, THEO, BO), health(THEO, 'dead'), { type: 'seize', who: DEE });
    game.play(...NEXT_DAY, health(THEO, 'well'));
    expect([game.state.control.who, ada(game).heldBy]).toEqual([DEE, []]);
  });

  test('one Done is one entry, and a refusal keeps all of it out', () => {
    const game = quiet();
    const { state, entries } = game;
    const done = { type: 'rule-person', who: ADA, health: 'unwell', traits: ['Hums'], name: 'Ida' };
    scenario(game)
      .when({ ...done, name: 'Bo' })
      .thenRefused('repeated-name');
    expect(ada(game.play(done))).toMatchObject({ health: 'unwell', traits: ['Hums'], name: 'Ida' });
    expect(game.entries).toHaveLength(entries.length + 1);
    expect(game.undo().state).toEqual(state);
  });

  test('nobody joins after the end', () => {
    scenario(quiet().play(...END))
      .when({ type: 'add-player', name: 'Zed' })
      .thenRefused('over');
  });
});

describe('removing a player', () => {
  const keeper = () => bunker().play(look(THEO, give('food', DEE)), arm(DEE), { type: 'seize', who: DEE });
  const remove = (more) => ({ type: 'remove-player', who: DEE, ...more });

  test('their pocket goes unseen, their hold and the store lapse, and their id is not used again', () => {
    const game = keeper().play(restrain(ADA, BO, DEE), remove(), { type: 'add-player', name: 'Zed' });
    expect([game.state.store.food, ada(game).heldBy, game.state.control.who]).toEqual([19, [], undefined]);
    expect(game.state.characters.at(-1).id).toBe(ELIF);
  });

  test('they can keep a fate, and hand on their pocket and the store', () => {
    const game = keeper().play(remove({ walksOut: true, pocketTo: ADA, storeTo: BO }));
    expect([ada(game).pocket, game.state.control.who]).toEqual([{ food: 1, medicine: 0, ammo: 1 }, BO]);
    expect(fate(game, DEE)).toMatch(/^Went out on day 1/);
    expect(linesIn(game)).toContain('Table ruling: Dee’s pocket goes to Ada.');
  });
});

test('a family keeps its letter when another is removed, someone joins, or the Prepper changes', () => {
  const game = bunker({ players: 7 });
  const places = () => households(game.view()).map(({ place, members }) => `${place} ${members.at(-1).id}`);
  game.play(...[ADA, BO].map((who) => ({ type: 'remove-player', who })), { type: 'add-player', name: 'Zed' });
  expect(places()).toEqual(['0 p1', '2 p5', '3 p7', '4 p8']);
  game.play({ type: 'remove-player', who: 'p8' }, { type: 'add-player', name: 'Yan' });
  game.play({ type: 'recast-prepper', who: ELIF });
  expect(places()).toEqual(['0 p6', '2 p5', '3 p7', '4 p9']);
});
