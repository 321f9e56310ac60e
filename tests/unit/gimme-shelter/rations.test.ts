import { describe, expect, test } from 'vitest';
import {
  ADA,
  arm,
  BO,
  bunker,
  CYRUS,
  DEE,
  DRAW,
  deckOf,
  END_DAY,
  FEED_ALL,
  give,
  leave,
  look,
  nightOf,
  personIn,
  START_DAY,
  sicken,
  starve,
  THEO,
} from '../../support/gimme-shelter';
import { scenario } from '../../support/scenario';

const eats = (who, food = 1) => ({ who, food, marked: 0 });
const unfed = (who) => ({ who, food: 0, marked: 0, harm: 'hunger' });
const eatOwn = (who) => ({ use: 'eat', resource: 'food', from: who, to: who });
const judge = (who, dies) => ({ type: 'judge', who: [who], dies });
const PLAY = { type: 'play-event' };

describe('rations', () => {
  test('everyone alive inside eats 1, the Prepper too', () => {
    const game = scenario(bunker({ food: 4 }).play(leave(DEE), END_DAY))
      .when(FEED_ALL)
      .thenEvents({ type: 'rationed', meals: [THEO, ADA, BO, CYRUS].map((who) => eats(who)) });
    expect(game.state.store.food).toBe(0);
  });

  test('a short store gives its shortfall, and nothing changes', () => {
    const night = scenario(bunker({ food: 3 }).play(END_DAY));
    expect(night.when(starve(ADA)).thenRefused('short').reason).toContain('1 food short');
    expect(night.game.state.store.food).toBe(3);
  });

  test('the well who go without fall Unwell, and the Unwell only may die', () => {
    const game = scenario(bunker({ players: 3 }).play(sicken(BO), END_DAY))
      .when(starve(ADA, BO))
      .thenEvents(
        { type: 'rationed', meals: [eats(THEO), unfed(ADA), unfed(BO)] },
        { type: 'fell-unwell', who: ADA, cause: 'hunger' },
        { type: 'death-proposed', who: BO, cause: 'hunger' },
      );
    expect(personIn(game, BO).health).toBe('unwell');
    scenario(game).when(DRAW).thenRefused('dying');
  });

  test('eating does not cure', () => {
    expect(personIn(bunker().play(sicken(BO), END_DAY, FEED_ALL), BO).health).toBe('unwell');
  });

  test('food from a pocket stands in for a ration, once', () => {
    const game = bunker({ players: 2, food: 3 }).play(look(THEO, give('food', ADA), give('food', ADA)), END_DAY);
    scenario(game.play(look(ADA, eatOwn(ADA))))
      .when(look(ADA, eatOwn(ADA)))
      .thenRefused('fed');
    scenario(game)
      .when(starve(ADA))
      .thenEvents({ type: 'rationed', meals: [eats(THEO), eats(ADA, 0)] });
    expect(personIn(game, ADA)).toMatchObject({ health: 'well', plate: 0, pocket: { food: 1 } });
  });

  test('with seven inside and a stomach bug, four need 2 and feeding all takes 11, for one night', () => {
    const game = nightOf('bug', { players: 7, food: 30 }).play(PLAY, START_DAY, END_DAY);
    expect(game.state.characters.filter(({ bug }) => bug)).toHaveLength(4);
    expect(game.play(FEED_ALL).state.store.food).toBe(30 - 7 - 11);
    expect(game.state.characters.filter(({ bug }) => bug)).toHaveLength(0);
  });

  test('with the bug, 1 food counts as unfed', () => {
    const game = bunker().play({ type: 'rule-appetite', who: ADA, bug: true }, look(THEO, give('food', ADA)));
    expect(personIn(game.play(look(ADA, eatOwn(ADA)), END_DAY, starve(ADA)), ADA).health).toBe('unwell');
  });
});

describe('marked rations', () => {
  const secondNight = () => nightOf('pack', { players: 3, food: 5 }).play(PLAY, START_DAY, END_DAY);

  test('one feeds its eater and harms them', () => {
    const game = scenario(secondNight())
      .when({ type: 'ration', marked: [BO] })
      .thenEvents(
        { type: 'rationed', meals: [eats(THEO), eats(ADA), { who: BO, food: 1, marked: 1, harm: 'marked' }] },
        { type: 'fell-unwell', who: BO, cause: 'marked' },
      );
    expect(game.state).toMatchObject({ marked: 1, store: { food: 1 } });
  });

  test('nobody gets one unless it is given to them, and there are only two', () => {
    scenario(secondNight()).when(FEED_ALL).thenRefused('short');
    scenario(secondNight())
      .when({ type: 'ration', marked: [THEO, ADA, BO] })
      .thenRefused('no-marked');
  });

  test('they stay in the store, and are the last food to be lost', () => {
    const game = secondNight();
    scenario(game)
      .when(look(THEO, ...Array(3).fill(give('food', ADA))))
      .thenRefused('marked');
    game.play({ type: 'rule-supplies', holder: 'store', change: { food: -3, medicine: 0, ammo: 0 } });
    expect(game.state).toMatchObject({ marked: 1, store: { food: 1 } });
  });
});

describe('death and medicine', () => {
  const dying = (table) => bunker(table).play(look(THEO, give('medicine', BO)), sicken(BO), END_DAY, starve(BO));
  const takeBody = { type: 'take-body', who: BO };

  test('the room confirms a death, and the pocket returns to the store', () => {
    const game = scenario(dying()).when(judge(BO, true)).thenEvents({ type: 'died', who: BO, cause: 'hunger' });
    expect(personIn(game, BO)).toMatchObject({ health: 'dead', pocket: { medicine: 0 } });
    expect(game.state.store.medicine).toBe(2);
  });

  test('or spares them, still Unwell', () => {
    const game = scenario(dying()).when(judge(BO, false)).thenEvents({ type: 'spared', who: BO });
    expect([personIn(game, BO).health, game.state.dying]).toEqual(['unwell', []]);
  });

  test('nobody else can be killed that way', () => {
    scenario(dying()).when(judge(ADA, true)).thenRefused('not-dying');
  });

  test('one medicine cures', () => {
    const day = scenario(bunker({ medicine: 1 }).play(sicken(ADA), sicken(BO)));
    day.when({ type: 'treat', who: DEE }).thenRefused('well');
    day.when({ type: 'treat', who: ADA }).thenEvents({ type: 'treated', who: ADA });
    day.when({ type: 'treat', who: BO }).thenRefused('no-medicine');
    expect(personIn(day.game, ADA).health).toBe('well');
  });

  test('a body is 2 food, once, until the next rationing is over', () => {
    const nextNight = () => dying({ leftOut: deckOf() }).play(judge(BO, true), START_DAY, END_DAY);
    const game = scenario(nextNight()).when(takeBody).thenEvents({ type: 'body-used', who: BO, food: 2 });
    scenario(game).when(takeBody).thenRefused('too-late');
    scenario(nextNight().play(FEED_ALL)).when(takeBody).thenRefused('too-late');
  });

  test('unless that was switched off', () => {
    scenario(dying({ bodies: false }).play(judge(BO, true)))
      .when(takeBody)
      .thenRefused('no-bodies');
  });
});

describe('pockets', () => {
  test('the controller hands over; the holder passes on, returns and uses', () => {
    const game = bunker().play(sicken(DEE), look(THEO, ...['food', 'medicine', 'ammo'].map((what) => give(what, ADA))));
    const treatDee = { use: 'treat', resource: 'medicine', from: ADA, to: DEE };
    game.play(look(ADA, give('ammo', BO, ADA), give('food', 'store', ADA), treatDee));
    expect(game.state.store).toEqual({ food: 20, medicine: 1, ammo: 1 });
    expect([personIn(game, BO).pocket.ammo, personIn(game, DEE).health]).toEqual([1, 'well']);
    expect(personIn(game, ADA).pocket).toEqual({ food: 0, medicine: 0, ammo: 0 });
  });

  test.each([
    ['lacking', look(THEO, ...Array(3).fill(give('ammo', ADA)))],
    ['lacking', look(ADA, give('ammo', BO, ADA))],
    ['not-controller', look(ADA, give('food', ADA))],
    ['not-yours', look(THEO, give('food', THEO, ADA))],
    ['outside', look(THEO, give('food', DEE))],
    ['outside', look(DEE, give('food', ADA, DEE))],
    ['nobody', look(THEO, give('food', 'p99'))],
  ])('a move is refused as %s', (code, command) => {
    scenario(bunker().play(leave(DEE)))
      .when(command)
      .thenRefused(code);
  });

  test('a leaver takes their pocket along', () => {
    const game = bunker().play(arm(ADA), leave(ADA));
    expect([personIn(game, ADA).pocket.ammo, game.state.store.ammo]).toEqual([1, 1]);
  });
});
