import type { Message } from './message';
import { msg } from './message';
export const SUITS = ['spades', 'hearts', 'diamonds', 'clubs'] as const;
export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type PlayingCard = { rank: Rank; suit: Suit } | { rank: 'joker' };

const RANK_NAMES: Partial<Record<Rank, Message>> = {
  A: msg(/* A playing card. */ 'ace'),
  J: msg(/* A playing card. */ 'jack'),
  Q: msg(/* A playing card. */ 'queen'),
  K: msg(/* A playing card. */ 'king'),
};

export function deckOfCards(jokers = 0): PlayingCard[] {
  return [
    ...SUITS.flatMap((suit) => RANKS.map((rank) => ({ rank, suit }))),
    ...Array.from({ length: jokers }, () => ({ rank: 'joker' as const })),
  ];
}

export function isRed(card: PlayingCard): boolean {
  return card.rank !== 'joker' && (card.suit === 'hearts' || card.suit === 'diamonds');
}

export function cardName(card: PlayingCard): Message {
  if (card.rank === 'joker') return msg(/* A playing card. */ 'joker');
  const values = { rank: RANK_NAMES[card.rank] ?? card.rank };
  return {
    spades: msg('{rank} of spades', values),
    hearts: msg('{rank} of hearts', values),
    diamonds: msg('{rank} of diamonds', values),
    clubs: msg('{rank} of clubs', values),
  }[card.suit];
}
