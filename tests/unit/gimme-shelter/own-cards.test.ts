import { expect, test } from 'vitest';
import { EVENT_CARDS, withFace } from '../../../src/games/gimme-shelter/content/event-cards';
import { fullRuleOf, ruleOf } from '../../../src/games/gimme-shelter/ui/night/card-rule';
import { english } from '../../support/english';
import { linesIn, nightOf, START_DAY } from '../../support/gimme-shelter';

const NONE = { food: 0, medicine: 0, ammo: 0 };
const own = (effects) => ({ id: 'own', title: 'Ours', text: '', change: NONE, ...effects });

function outcome(game) {
  if (game.state.phase === 'event') game.play({ type: 'play-event' });
  const { store, marked, characters, card, phase } = game.state;
  return { store, marked, characters, lots: card.lots, phase };
}

test.each(EVENT_CARDS.flatMap((card) => [false, true].map((tokens) => ({ ...card, tokens }))))(
  'an own card with the effects of $id does the same (tokens: $tokens)',
  ({ id, kind, title, text, prompt, quarry, tokens, ...effects }) => {
    const ours = nightOf('own', { tokens, ownCards: [own(effects)] });
    expect(outcome(ours)).toEqual(outcome(nightOf(id, { tokens })));
  },
);

test.each([false, true])('one card can mix every effect (tokens: %s)', (tokens) => {
  const card = own({ change: { ...NONE, food: 3 }, marked: 1, fallsOn: 'pair', harm: 'event', doubleRations: true });
  const game = nightOf('own', { tokens, ownCards: [card] });
  const { characters, lots } = outcome(game);
  const struck = characters.filter(({ health, bug }) => health === 'unwell' && bug).map(({ id }) => id);
  expect([lots.length, struck]).toEqual([2, lots.toSorted()]);
  expect(linesIn(game.play(START_DAY)).join(' ')).toContain('is harmed by the event');
  expect(english(ruleOf(withFace(card)))).toMatch(/1 of it marked.*Two characters are harmed.*need 2 food/);
});

test('a card that brings no food does not say that it is marked', () => {
  expect(english(ruleOf(withFace(own({ change: { ...NONE, food: -1 }, marked: 2 }))))).toBe('−1 food');
});

test('a rule begins with a capital, and a typed prompt keeps its own ending', () => {
  const rule = (effects) => english(fullRuleOf(withFace(own(effects))));
  expect(rule({ ifShot: { ...NONE, food: 2 } })).toBe('If someone spends 1 ammo: +2 food.');
  expect(rule({ prompt: 'Who did it?' })).toBe('Who did it?');
  expect(rule({ prompt: 'Explain.', change: { ...NONE, food: 1 } })).toBe('Explain. +1 food.');
});

test('an added card is pictured by what it does', () => {
  const cards = [{}, { change: { ...NONE, ammo: 1 } }, { fallsOn: 'one', harm: 'event' }];
  expect(cards.map((effects) => withFace(own(effects)).kind)).toEqual(['scene', 'gain', 'harm']);
});
