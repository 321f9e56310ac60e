import { expect, test } from 'vitest';
import { cardName, deckOfCards, isRed } from '../../../src/engine/cards';
import { chanceFrom } from '../../../src/engine/chance';
import { english } from '../../support/english';

const chance = chanceFrom('seed');

function chiSquared(outcomes, kinds) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const even = outcomes.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
}

test('the same key gives the same draws, and another seed or slot gives others', () => {
  const deal = (from, ...key) => from(...key).shuffle(deckOfCards());
  expect(deal(chance, 'deck', 1)).toEqual(deal(chanceFrom('seed'), 'deck', 1));
  expect(deal(chance, 'deck', 1)).not.toEqual(deal(chance, 'deck', 2));
  expect(deal(chance, 'deck', 1)).not.toEqual(deal(chanceFrom('seee'), 'deck', 1));
  expect(deal(chance, 'a', 'bc')).not.toEqual(deal(chance, 'ab', 'c'));
});

// The bounds are the 99.9th percentiles of chi-squared, for 35 and 23 degrees of freedom.
test('dice in neighbouring slots are fair and independent', () => {
  const pairs = Array.from({ length: 18_000 }, (_, roll) => [0, 1].map((slot) => chance(roll, slot).die(6)).join());
  expect(chiSquared(pairs, 36)).toBeLessThan(66.6);
});

test('every order of a shuffle is as likely as any other', () => {
  const orders = Array.from({ length: 48_000 }, (_, deal) =>
    chanceFrom(`seed ${deal % 4}`)('order', deal)
      .shuffle([1, 2, 3, 4])
      .join(),
  );
  expect(chiSquared(orders, 24)).toBeLessThan(49.7);
});

test('a deck has 52 different cards, half of them red, and the jokers asked for', () => {
  const deck = deckOfCards(2);
  expect([deck.length, new Set(english(deck.map(cardName))).size, deck.filter(isRed).length]).toEqual([54, 53, 26]);
});
