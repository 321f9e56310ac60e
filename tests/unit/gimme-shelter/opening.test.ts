import { describe, expect, test } from 'vitest';
import * as ideas from '../../../src/games/gimme-shelter/content/ideas';
import { WORTH } from '../../../src/games/gimme-shelter/content/pack';
import { sample } from '../../../src/games/gimme-shelter/content/sample';
import { timeLeft } from '../../../src/games/gimme-shelter/rules/clock';
import { moveGuest, proposeFamilies, refitFamilies, swapGuests } from '../../../src/games/gimme-shelter/rules/families';
import { openingOf } from '../../../src/games/gimme-shelter/rules/opening';
import { english } from '../../support/english';
import { START_DAY, unopened } from '../../support/gimme-shelter';
import { begin, NAMES } from '../../support/gimme-shelter-bot';
import { NOON, scenario } from '../../support/scenario';

const opening = (names, more = {}) => ({ type: 'open', names, prepper: names[0], ...more });
const membersOf = (families) => families.map(({ members }) => members.join(''));

describe('opening the bunker', () => {
  test.each([
    ['too-few', opening(['Theo'])],
    ['too-many', opening([...NAMES, 'Zed'])],
    ['empty-name', opening(['Theo', ' '])],
    ['repeated-name', opening(['Theo', 'THEO'])],
    ['no-prepper', opening(['Theo', 'Ada'], { prepper: 'Bo' })],
    ['families', opening(['Theo', 'Ada', 'Bo'], { families: [{ members: ['Ada'] }] })],
    ['families', opening(['Theo', 'Ada'], { families: [{ members: ['Ada', 'Theo'] }] })],
    ['out-of-range', opening(['Theo', 'Ada'], { options: { dayMinutes: 31 } })],
    ['not-open', { type: 'deal' }],
  ])('is refused as %s', (code, command) => {
    scenario(unopened()).when(command).thenRefused(code);
  });

  test('traits and a family’s story can follow, from the players, before or after the deal', () => {
    const game = unopened().play({ type: 'open', names: ['Theo', 'Ada', 'Bo'] });
    const story = (who, parts) => game.attempt({ type: 'set-family-story', who, ...parts }, { player: who });
    story('p2', { relationship: ' Twins ', tie: 'Lost' });
    game.play({ type: 'deal' }).attempt({ type: 'set-traits', who: 'p3', traits: ['Hums'] }, { player: 'p3' });
    story('p3', { attitude: 'Calm', tie: '' });
    expect(game.view()).toMatchObject({
      families: [{ relationship: 'Twins', tie: '', attitude: 'Calm' }],
      characters: [{}, {}, { traits: ['Hums'] }],
    });
    expect(story('p1', { tie: 'Host' }).refused).toBe('families');
    expect(story('p2', { tie: 'x'.repeat(2001) }).refused).toBe('too-long');
  });

  test('needs only names and a Prepper, who has the store and no family', () => {
    const { state } = unopened().play(opening(['Ada', 'Theo', 'Bo'], { prepper: 'Theo' }));
    expect(state.characters.map(({ family }) => family)).toEqual(['f1', undefined, 'f1']);
    expect(state.control).toEqual({ by: 'prepper', who: 'p2' });
    expect(state.options).toMatchObject({ dayMinutes: 7, realCards: false, closedBooks: false, bodies: true });
  });

  test('playing again keeps the people, their stories and the options', () => {
    const { state } = sample(NOON);
    const again = unopened().play({ type: 'open', ...openingOf(state) }).state;
    const cast = ({ characters }) => characters.map(({ name, family, traits }) => ({ name, family, traits }));
    expect([cast(again), again.families, again.options]).toEqual([cast(state), state.families, state.options]);
  });

  test('the sample’s log holds its stories and traits as ids', () => {
    const { families, characters } = sample(NOON).state;
    const texts = [
      ...families.flatMap(({ relationship, tie, attitude }) => [relationship, tie, attitude]),
      ...characters.flatMap(({ traits }) => traits),
    ];
    expect(texts.filter((text) => !text.startsWith('§gs.'))).toEqual([]);
    expect(english(texts)).toEqual(expect.arrayContaining(['Twins', 'Cannot whisper']));
  });

  test('the sample is paused in the middle of a day, with something to undo', () => {
    const game = sample(NOON);
    expect(game.state).toMatchObject({ phase: 'day', day: 3 });
    expect(timeLeft(game.state.clock, NOON + 1e7)).toBe(252_000);
    expect(game.entries.at(-1).at).toBe(NOON);
    expect(game.timeline.toUndo('rules').entry.events[0].type).toBe('restrained');
  });
});

describe('families', () => {
  test.each([
    ['a', ['a']],
    ['ab', ['ab']],
    ['abc', ['abc']],
    ['abcd', ['ab', 'cd']],
    ['abcdefg', ['ab', 'cd', 'efg']],
  ])('guests %s form %j', (guests, families) => {
    expect(membersOf(proposeFamilies([...guests]))).toEqual(families);
  });

  test('the room swaps and moves guests, and an emptied family goes', () => {
    const pairs = proposeFamilies([...'abcd']);
    expect(membersOf(swapGuests(pairs, 'a', 'd'))).toEqual(['db', 'ca']);
    expect(membersOf(moveGuest(pairs, 'a', 2))).toEqual(['b', 'cd', 'a']);
    expect(membersOf(moveGuest(moveGuest(pairs, 'a', 1), 'b', 1))).toEqual(['cdab']);
  });

  test('a changed guest list keeps the families that are still whole', () => {
    const told = [{ members: ['a', 'd'], tie: 'Cousins' }, { members: ['b', 'c'] }];
    expect(refitFamilies(told, [...'abde'])).toEqual([told[0], { members: ['b', 'e'] }]);
    expect(membersOf(refitFamilies(told, [...'abcde']))).toEqual(['ad', 'bce']);
  });

  test.each(Object.entries(ideas).filter(([, list]) => typeof list[0] === 'string'))(
    'there are at least 20 different %s',
    (_, list) => {
      expect(new Set(english(list)).size).toBeGreaterThanOrEqual(20);
    },
  );
});

describe('the deal', () => {
  const byHand = (ranks, medicine = 1) => ({ type: 'deal', byHand: { ranks, medicine } });
  const realTable = () => scenario(begin({ seed: 'test', players: 4, realCards: true }));

  test('an ace, a king, a joker and a 7 make 18 food, and real cards keep the fate from the app', () => {
    const ranks = ['A', 'K', 'joker', '7'];
    const game = realTable()
      .when(byHand(ranks))
      .thenEvents({ type: 'dealt', cards: ranks.map((rank) => ({ rank })), food: 18, medicine: 1, ammo: 3 });
    expect(game.state.cards).toEqual({});
  });

  test.each([
    ['card-count', byHand(['A', '2', '3'])],
    ['out-of-range', byHand(['A', '2', '3', '11'])],
    ['no-such-card', byHand(['joker', 'joker', 'joker', 'A'])],
    ['no-such-card', byHand(['A', '2', '3', '4'], 5)],
    ['no-card', { type: 'deal' }],
    ['not-dealt', START_DAY],
  ])('by hand, bad input is refused as %s', (code, command) => {
    realTable().when(command).thenRefused(code);
  });

  test('twenty players get twenty different cards and the whole resource deck', () => {
    const { deal, store } = begin({ seed: 'full', players: 20 }).play({ type: 'deal' }).state;
    expect(new Set(deal.food.map((card) => JSON.stringify(card))).size).toBeGreaterThanOrEqual(19);
    expect(store).toEqual({ food: deal.food.reduce((sum, { rank }) => sum + WORTH[rank], 0), medicine: 6, ammo: 14 });
  });

  test('Disaster and Duration come from separate decks without jokers, and half the disasters are real', () => {
    const deals = Array.from({ length: 400 }, (_, n) => begin({ seed: `s${n}`, players: 2 }).play({ type: 'deal' }));
    const cards = deals.map(({ state }) => state.cards);
    const red = cards.filter(({ disaster }) => ['hearts', 'diamonds'].includes(disaster.suit));
    expect(Math.abs(red.length - 200)).toBeLessThan(35);
    expect(new Set(cards.map(({ duration }) => WORTH[duration.rank]))).toEqual(
      new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
    );
    expect(cards.some(({ disaster, duration }) => JSON.stringify(disaster) === JSON.stringify(duration))).toBe(true);
  });

  test('dealing again after an undo gives the same cards', () => {
    const game = begin({ seed: 'fish', players: 6 });
    const first = game.attempt({ type: 'deal' });
    expect(game.undo().attempt({ type: 'deal' })).toEqual(first);
  });
});
