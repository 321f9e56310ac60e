import {
  Biohazard,
  Candy,
  Droplets,
  Flame,
  HeartCrack,
  Moon,
  PenLine,
  Rat,
  Slice,
  Target,
  Toilet,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, type IconType } from '../../../../ui/button';
import type { CardKind, EventCard } from '../../content/event-cards';
import { cardOf } from '../../rules/event-deck';
import { lotsInWords } from '../../rules/lots';
import { nameOf } from '../../rules/people';
import type { DrawnCard } from '../../rules/state';
import { changeInWords, eachResource, inWords, isNothing } from '../../rules/supplies';
import type { AtTable } from '../table';
import { NightTrail } from './night-trail';

export const CARD_ICONS: Record<CardKind, IconType> = {
  sweet: Candy,
  round: Target,
  rats: Rat,
  leak: Droplets,
  fever: Flame,
  pack: Biohazard,
  affair: HeartCrack,
  bug: Toilet,
  accident: Slice,
  quiet: Moon,
  own: PenLine,
};

export function ruleOf({ rule, change }: EventCard): string {
  return rule ?? (isNothing(change) ? 'Play it out' : changeInWords(change));
}

/** The words on the button that carries a card out. */
export function playWords({ kind, change }: EventCard): string {
  if (kind === 'bug') return 'Let it spread';
  if (kind === 'accident') return 'Take the harm';
  if (kind === 'leak') return 'Lose 1 of each';
  const amounts = Object.values(change);
  const size = inWords(eachResource((resource) => Math.abs(change[resource])));
  if (amounts.filter(Boolean).length > 1) return 'Change the store';
  return `${amounts.some((amount) => amount > 0) ? 'Add' : 'Lose'} ${size}`;
}

export function EventOnTable({ table, drawn }: AtTable & { drawn: DrawnCard }): VNode {
  const view = table.view.value;
  const card = cardOf(view, drawn.id);
  const Icon = CARD_ICONS[card.kind];
  const declinable = card.kind === 'affair' && drawn.lots.length > 0;
  const lots = lotsInWords(view, card, drawn.lots);
  return (
    <>
      <NightTrail view={view} />
      <article
        key={view.deck.draws}
        class="gs-event paper"
        data-long={declinable || card.text.length + lots.length > 190}
      >
        <div class="gs-event-head">
          <h2 class="sign" dir="auto">
            {card.title}
          </h2>
          <Icon />
        </div>
        <p class="gs-event-text" dir="auto">
          {card.text}
        </p>
        <p class="gs-event-rule">
          {ruleOf(card)}. {lots && <b>{lots}</b>}
        </p>
      </article>
      {declinable && (
        <div class="gs-declines">
          {drawn.lots.map((who) => (
            <Button key={who} onPress={() => table.send({ type: 'decline-affair', who })}>
              {nameOf(view, who)} declines
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
