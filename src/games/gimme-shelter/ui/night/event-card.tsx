import {
  Bandage,
  Biohazard,
  Candy,
  Drama,
  Droplets,
  Flame,
  HeartCrack,
  Moon,
  PackageMinus,
  PackagePlus,
  PenLine,
  Rat,
  Slice,
  Target,
  Toilet,
  Utensils,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, type IconType, t, translate } from '../../../../ui';
import type { CardKind } from '../../content/event-cards';
import { declinersOf } from '../../rules/event-effects';
import { nameOf } from '../../rules/people';
import type { DrawnCard } from '../../rules/state';
import type { AtTable } from '../table';
import { fullRuleOf } from './card-rule';
import { faceUp } from './face-up';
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
  gain: PackagePlus,
  loss: PackageMinus,
  harm: Bandage,
  hunger: Utensils,
  scene: Drama,
};

export function EventOnTable({ table, drawn }: AtTable & { drawn: DrawnCard }): VNode {
  const view = table.view.value;
  const { card, lots: fallen } = faceUp(view, drawn);
  const Icon = CARD_ICONS[card.kind];
  const declinable = declinersOf(view).length > 0;
  const lots = translate(fallen) ?? '';
  const text = translate(card.text);
  return (
    <>
      <NightTrail view={view} />
      <article
        key={view.deck.draws}
        class="stack scrolls gs-event paper"
        data-long={declinable || text.length + lots.length > 190}
      >
        <div class="row gs-event-head">
          <h2 class="sign" dir="auto">
            {translate(card.title)}
          </h2>
          <Icon />
        </div>
        <p class="gs-event-text" dir="auto">
          {text}
        </p>
        <p class="gs-event-rule">
          {translate(fullRuleOf(card))} {lots && <b>{lots}</b>}
        </p>
      </article>
      {declinable && (
        <div class="tiles">
          {drawn.lots.map((who) => (
            <Button key={who} onPress={() => table.send({ type: 'decline-affair', who })}>
              {t(/* On a button: this player will not play the part. */ '{name} declines', { name: nameOf(view, who) })}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
