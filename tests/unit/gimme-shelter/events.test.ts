import { describe, expect, test } from 'vitest';
import { EVENT_CARDS } from '../../../src/games/gimme-shelter/content/event-cards';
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
  leave,
  nightOf,
  personIn,
  START_DAY,
  THEO,
} from '../../support/gimme-shelter';
import { scenario } from '../../support/scenario';

const PLAY = { type: 'play-event' };
const SKIP = { type: 'skip-event' };
const OWN = {
  id: 'own',
  title: 'A crate',
  text: 'It was behind the door.',
  change: { food: 3, medicine: -9, ammo: 1 },
};

/** The cards of this many nights, each played or skipped. */
function nights(game, count, skipped = () => false) {
  return Array.from({ length: count }, () => {
    const ill = game.state.characters.filter(({ health }) => health === 'unwell');
    game.play(...ill.map(({ id }) => ({ type: 'treat', who: id })), END_DAY, FEED_ALL, DRAW);
    const { id } = game.state.card;
    if (skipped(id)) game.play(SKIP);
    else if (game.state.phase === 'event') game.play(PLAY);
    game.play(START_DAY);
    return id;
  });
}

describe('the deck', () => {
  test('twelve cards come without replacement, and are then reshuffled', () => {
    const drawn = nights(bunker({ food: 200, medicine: 9 }), 24);
    const all = EVENT_CARDS.map(({ id }) => id).sort();
    expect(all).toHaveLength(12);
    expect([drawn.slice(0, 12).sort(), drawn.slice(12).sort()]).toEqual([all, all]);
    expect(drawn.slice(0, 12)).not.toEqual(drawn.slice(12));
  });

  test('drawing again after an undo gives the same card and the same lots', () => {
    const game = bunker({ players: 9, leftOut: deckOf('bug', 'affair', 'accident') }).play(END_DAY, FEED_ALL);
    const first = game.attempt(DRAW);
    expect(game.undo().attempt(DRAW)).toEqual(first);
  });

  test('a skipped card does nothing, and never comes back', () => {
    const game = bunker({ food: 50, leftOut: deckOf('rats', 'fever') });
    const drawn = nights(game, 5, (id) => id === 'rats');
    expect(drawn.filter((id) => id === 'rats')).toHaveLength(1);
    expect(game.state.store.food).toBe(25);
  });

  test('with every card left out, the next day follows the rations', () => {
    expect(bunker({ leftOut: deckOf() }).play(END_DAY, FEED_ALL).state.phase).toBe('dawn');
  });

  test('a real card is entered by hand, and must still be in the deck', () => {
    const night = scenario(bunker({ realCards: true }).play(END_DAY, FEED_ALL));
    night.when({ ...DRAW, card: 'meteor' }).thenRefused('no-such-card');
    night
      .when({ ...DRAW, card: 'fever' })
      .thenEvents({ type: 'event-drawn', card: 'fever', reshuffled: false, lots: [], settled: true });
    night.game.play(START_DAY, END_DAY, FEED_ALL);
    night.when({ ...DRAW, card: 'fever' }).thenRefused('no-such-card');
  });
});

describe('the cards', () => {
  test.each([
    ['sweet', { food: 16, medicine: 2, ammo: 2 }],
    ['round', { food: 15, medicine: 2, ammo: 3 }],
    ['rats', { food: 13, medicine: 2, ammo: 2 }],
    ['leak', { food: 14, medicine: 1, ammo: 1 }],
    ['pack', { food: 17, medicine: 2, ammo: 2 }],
  ])('%s leaves a store of 15, 2 and 2 at %j', (card, store) => {
    expect(nightOf(card).play(PLAY).state.store).toEqual(store);
  });

  test.each(['fever', 'affair', 'quiet-1', 'quiet-2', 'quiet-3'])('%s changes nothing and holds nobody up', (card) => {
    expect(nightOf(card).play(START_DAY).state).toMatchObject({ day: 2, store: { food: 15, medicine: 2, ammo: 2 } });
  });

  test('rats with 1 food in store and no shot leave 0', () => {
    expect(nightOf('rats', { food: 6 }).play(PLAY).state.store.food).toBe(0);
  });

  test('a shot saves 1 food from the rats, and after a click someone else may try', () => {
    const game = scenario(nightOf('rats'))
      .when({ ...PLAY, shooter: ADA })
      .thenEvents({ type: 'clicked', by: ADA });
    game.play({ ...PLAY, shooter: THEO });
    expect(game.state.store).toEqual({ food: 14, medicine: 2, ammo: 1 });
    expect(game.state.gunshot).toBeUndefined();
  });

  test('a leak spares pockets', () => {
    const game = nightOf('leak', { ammo: 1 }).play(arm(ADA), PLAY);
    expect([game.state.store.ammo, personIn(game, ADA).pocket.ammo]).toEqual([0, 1]);
  });

  test('an accident harms one character who is inside', () => {
    for (const seed of 'abcdefgh') {
      const game = bunker({ seed, leftOut: deckOf('accident') }).play(leave(ADA, BO, CYRUS), END_DAY, FEED_ALL, DRAW);
      const [who] = game.state.card.lots;
      expect([THEO, DEE]).toContain(who);
      expect(game.attempt(PLAY).at(-1)).toEqual({ type: 'fell-unwell', who, cause: 'accident' });
    }
  });

  test('an affair crosses families, and whoever declines is replaced', () => {
    for (const seed of 'abcdefgh') {
      const game = nightOf('affair', { seed, players: 7 });
      const familiesCast = () => new Set(game.state.card.lots.map((who) => personIn(game, who).family)).size;
      const [declines, stays] = game.state.card.lots;
      expect(familiesCast()).toBe(2);
      game.play({ type: 'decline-affair', who: declines });
      expect(game.state.card.lots).toEqual([stays, expect.not.stringMatching(`^${declines}$`)]);
      expect(familiesCast()).toBe(2);
    }
  });

  test('it stays in the family if it must, and comes to nothing if too few are willing', () => {
    const game = bunker({ players: 3, leftOut: deckOf('affair') }).play(leave(THEO), END_DAY, FEED_ALL, DRAW);
    expect(game.state.card.lots.toSorted()).toEqual([ADA, BO]);
    scenario(game).when({ type: 'decline-affair', who: THEO }).thenRefused('not-cast');
    scenario(game)
      .when({ type: 'decline-affair', who: ADA })
      .thenEvents({ type: 'affair-recast', declined: ADA, lots: [] });
  });

  test('a card of the group’s own changes the store, and stops at 0', () => {
    expect(nightOf('own', { ownCards: [OWN] }).play(PLAY).state.store).toEqual({ food: 18, medicine: 0, ammo: 3 });
  });
});
