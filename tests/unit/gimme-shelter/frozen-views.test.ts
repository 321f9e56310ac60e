import { expect, test, vi } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance';
import { Timeline } from '../../../src/engine/timeline';
import { withFace } from '../../../src/games/gimme-shelter/content/event-cards';
import { PACK } from '../../../src/games/gimme-shelter/content/pack';
import { FIRST_PACK } from '../../../src/games/gimme-shelter/rules/first-edition';
import { rules } from '../../../src/games/gimme-shelter/rules/game';
import { restore } from '../../../src/storage/restore';
import { expectSameHistory, expectSameViews, frozenViews } from '../../support/frozen-views';
import { ADA, bunker, DRAW, END_DAY, FEED_ALL, linesIn, personIn } from '../../support/gimme-shelter';

const SAVES = frozenViews('gimme-shelter');

const asFrozen = ({ pack, worth, night, pillKeptBy, lastCard, characters, ...view }) => ({
  ...view,
  options: { ...view.options, tokens: undefined, cardsAtDoor: undefined },
  characters: characters.map(({ died, ...person }) => ({
    ...person,
    died: died && { day: died.day, cause: died.cause },
  })),
});

const STORM = {
  id: 'storm',
  change: { food: 3, medicine: -1, ammo: 0 },
  marked: 1,
  fallsOn: 'pair',
  harm: 'accident',
  doubleRations: true,
};

/** The rules of a later release: one card more, one less, another effect, and other values. */
vi.resetModules();
vi.doMock('../../../src/games/gimme-shelter/content/pack', async (original) => {
  const { PACK: pack, WORTH } = await original();
  const kept = pack.filter(({ id }) => id !== 'leak');
  return {
    PACK: [STORM, ...kept.map((card) => (card.id === 'rats' ? { id: 'rats', change: STORM.change } : card))],
    WORTH: Object.fromEntries(Object.keys(WORTH).map((rank) => [rank, rank === 'joker' ? 5 : 0])),
  };
});
const { rules: later } = await import('../../../src/games/gimme-shelter/rules/game');
const laterBot = await import('../../support/gimme-shelter-bot');
vi.doUnmock('../../../src/games/gimme-shelter/content/pack');
vi.resetModules();

const nextDraw = (game, { state, seed }, card) =>
  game.decide({ ...state, phase: 'harm', ended: undefined }, { ...DRAW, card }, { chance: chanceFrom(seed), now: 0 });

test.each(SAVES)('$name gives each viewer the facts that it always did, whatever the deck is now', (save) => {
  for (const game of [rules, later]) {
    expectSameViews(game, save, asFrozen);
    expectSameHistory(game, save);
  }
  const [today, changed] = [rules, later].map((game) => restore(game, save.entries).timeline);
  expect(changed.state).toEqual(today.state);
  expect(nextDraw(later, changed)).toEqual(nextDraw(rules, today));
});

test('with another deck, the saves’ cards are drawn just as the first release drew them', () => {
  const draws = SAVES.flatMap(({ entries }) => {
    const { steps, seed } = restore(later, entries).timeline;
    return steps.flatMap(({ before, entry: { events } }) =>
      events[0]?.type === 'event-drawn' ? [{ state: before, seed, event: events[0] }] : [],
    );
  });
  expect(draws.length).toBeGreaterThan(20);
  for (const draw of draws) expect(nextDraw(later, draw, draw.event.card)).toEqual([draw.event]);
});

test('a game begun with another deck keeps it here, and a card can mix any effects', () => {
  const opened = laterBot.begin({ seed: 'storm', players: 3, leftOut: PACK.map(({ id }) => id) });
  expect(new Timeline(rules, opened.entries).state).toMatchObject({ worth: { joker: 5 }, pack: opened.state.pack });

  const game = bunker({ players: 2, leftOut: PACK.map(({ id }) => id) });
  game.state.pack = opened.state.pack;
  game.play(END_DAY, FEED_ALL, DRAW, { type: 'play-event' });
  expect(game.state).toMatchObject({ marked: 1, store: { food: 21, medicine: 1 } });
  expect(personIn(game, ADA)).toMatchObject({ health: 'unwell', bug: true });
  expect(linesIn(game).join(' ')).toContain('The store: +2 food, −1 medicine. The store gains 1 marked ration.');
});

test('every card that a save can name has words of its own', () => {
  expect([...FIRST_PACK, ...PACK].map(withFace).filter(({ kind }) => kind === 'own')).toEqual([]);
});
