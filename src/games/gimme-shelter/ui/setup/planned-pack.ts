/** What a setup takes from its packs. */

import { type Message, msg, type Pack } from '../../../../engine';
import { setupAsPack } from '../../../../parts/held-packs';
import { rosterDraft } from '../../../../parts/setup-wizard';
import { hasCast, NO_CONTENT, type PackContent } from '../../content/pack-format';
import { STANDARD_CARDS } from '../../content/packs';
import { MOST_CONTENT_NOTES } from '../../rules/casting';
import { MOST_ADDED_CARDS, type OwnCard } from '../../rules/fields';
import type { Opening } from '../../rules/opening';
import { unique } from '../../rules/people';
import { GAME } from '../table';
import { chooseCast, plannedParts } from './parts';
import { cardPacks, castPacks, plannedCast, playerName, prepper, resting } from './plan';

type Offered = Pack<PackContent> & { source?: string };

export const offersCast = ({ content }: Offered): boolean => hasCast(content) || content.opening !== '';

/** The standard cards and the group's own are in every setup already. */
export const offersCards = ({ id, source, content }: Offered): boolean =>
  content.cards.length > 0 && id !== STANDARD_CARDS.id && source !== 'own-cards';

export function setCardPack(pack: Pack<PackContent>, used: boolean): void {
  const others = cardPacks.value.filter(({ id }) => id !== pack.id);
  cardPacks.value = used ? [...others, pack] : others;
}

export function takePack(pack: Offered): void {
  if (offersCast(pack)) chooseCast(pack);
  if (offersCards(pack)) setCardPack(pack, true);
}

/** A card's id is unique only within its pack. */
export const cardsOf = ({ id, content }: Pack<PackContent>): OwnCard[] =>
  content.cards.map((card) => ({ ...card, id: `${id}/${card.id}` }));

export function packCardsInPlay(): OwnCard[] {
  const leftOut = new Set(resting.value);
  const cards = cardPacks.value.flatMap(cardsOf).filter(({ id }) => !leftOut.has(id));
  return cards.map((card, at) => ({ ...card, id: `pack-card-${at + 1}` }));
}

export function checkAddedCards(count: number): Message | undefined {
  return count > MOST_ADDED_CARDS
    ? msg('The deck has {count, plural, other {# added cards}}, and takes {most} at most. Leave some out.', {
        count,
        most: MOST_ADDED_CARDS,
      })
    : undefined;
}

const packsInUse = (): Pack<PackContent>[] => [...castPacks.value, ...cardPacks.value];

const contentNotes = (): string[] =>
  unique(packsInUse().flatMap((pack) => pack.contentNotes)).slice(0, MOST_CONTENT_NOTES);

export function fromPacks(): Pick<Opening, 'premise' | 'readyCast'> {
  if (packsInUse().length === 0) return {};
  const cast = plannedCast();
  return {
    premise: { title: cast?.title ?? '', opening: cast?.content.opening ?? '', contentNotes: contentNotes() },
    readyCast: cast && { families: cast.content.families, traits: cast.content.traits },
  };
}

/** Until the parts are given out, it has the whole cast. */
export function plannedPack(): Pack<PackContent> {
  const cast = plannedCast();
  const hasNames = rosterDraft(GAME).value.names.length > 0;
  const parts = playerName(prepper()) ? plannedParts((id) => (hasNames ? playerName(id) : '')) : {};
  const content = { ...(cast?.content ?? NO_CONTENT), ...parts, cards: packCardsInPlay() };
  return setupAsPack(GAME, { title: cast?.title ?? '', contentNotes: contentNotes(), content });
}
