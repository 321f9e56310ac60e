export const SUITS = ['spades', 'hearts', 'diamonds', 'clubs'] as const;
export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type PlayingCard = { rank: Rank; suit: Suit } | { rank: 'joker' };

const RANK_NAMES: Partial<Record<Rank, string>> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };

export function deckOfCards(jokers = 0): PlayingCard[] {
  return [
    ...SUITS.flatMap((suit) => RANKS.map((rank) => ({ rank, suit }))),
    ...Array.from({ length: jokers }, () => ({ rank: 'joker' as const })),
  ];
}

export function isRed(card: PlayingCard): boolean {
  return card.rank !== 'joker' && (card.suit === 'hearts' || card.suit === 'diamonds');
}

export function cardName(card: PlayingCard): string {
  return card.rank === 'joker' ? 'joker' : `${RANK_NAMES[card.rank] ?? card.rank} of ${card.suit}`;
}
