import { Club, Diamond, Heart, Spade, Star } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { cardName, isRed, type PlayingCard } from '../engine/cards';
import { t, translate } from './translate';

const SUIT_ICONS = { spades: Spade, hearts: Heart, diamonds: Diamond, clubs: Club };

/** The back of a card. Its width is the CSS variable `--card`. */
export function CardBack({ label }: { label?: string }): VNode {
  return (
    <div
      class="card card-back"
      role="img"
      aria-label={
        label
          ? t(/* {name} is on its back, such as “Disaster”. */ '{name} card, face down', { name: label })
          : t('A card, face down')
      }
    >
      {label && (
        <span class="sign" style={{ '--letters': label.length }}>
          {label}
        </span>
      )}
    </div>
  );
}

interface CardProps {
  class?: string;
  /** Turns over when it is first drawn. A number staggers the cards of a deal. */
  turn?: boolean | number;
  children: ComponentChildren;
}

/** A paper card, face up. Draw `CardBack` in its place until it may be seen, so that the page never holds the face. */
export function Card({ class: extra = '', turn = false, children }: CardProps): VNode {
  return (
    <div class={`card paper ${turn === false ? '' : 'card-turn'} ${extra}`} style={{ '--order': Number(turn) }}>
      {children}
    </div>
  );
}

export function PlayingCardFace({ card, turn }: { card: PlayingCard; turn?: boolean | number }): VNode {
  const Suit = card.rank === 'joker' ? Star : SUIT_ICONS[card.suit];
  const rank = card.rank === 'joker' ? translate(cardName(card)) : card.rank;
  return (
    <Card turn={turn} class={isRed(card) ? 'card-red' : ''}>
      <div class="playing-card" role="img" aria-label={translate(cardName(card))}>
        <span class="figure" data-long={card.rank === 'joker'} style={{ '--letters': rank.length }}>
          {rank}
        </span>
        <Suit />
      </div>
    </Card>
  );
}
