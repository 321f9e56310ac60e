import { PenLine } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg, type Pack } from '../../../../engine';
import { Button, Choice, type PressableProps, t, toggled, translate } from '../../../../ui';
import { type EventCard, withFace } from '../../content/event-cards';
import type { PackContent } from '../../content/pack-format';
import { MOST_OWN_CARDS, type OwnCard } from '../../rules/fields';
import { ruleOf } from '../night/card-rule';
import { CARD_ICONS } from '../night/event-card';
import { cardsInPlay, resting } from './plan';
import { cardsOf } from './planned-pack';

export function CardChoice({ card, out, ...pressing }: { card: EventCard; out: boolean } & PressableProps): VNode {
  const Icon = CARD_ICONS[card.kind];
  return (
    <Choice
      chosen={!out}
      lead={<Icon />}
      detail={out ? t(/* Of an event card that is not in the deck. */ 'Left out') : translate(ruleOf(card))}
      {...pressing}
    >
      {translate(card.title)}
    </Choice>
  );
}

const DECK_FULL = msg('A game takes {most, plural, other {# of your own cards}} at most. Leave another out first.', {
  most: MOST_OWN_CARDS,
});

export function OwnCards({ cards, onEdit }: { cards: OwnCard[]; onEdit(id: string): void }): VNode {
  const inPlay = new Set(cardsInPlay(cards).map(({ id }) => id));
  // Cards that found no room are left out from here on, so that a place that is freed stays free.
  const out = cards.map(({ id }) => id).filter((id) => !inPlay.has(id));
  const leaveOut = (ids: string[]): void => {
    resting.value = [...resting.value.filter((id) => !cards.some((card) => card.id === id)), ...ids];
  };
  return (
    <section class="stack gs-own-cards">
      <header class="row">
        <p role="status">
          <b>
            {t('In play: {chosen} of your own {count, plural, one {# card} other {# cards}}.', {
              chosen: inPlay.size,
              count: cards.length,
            })}
          </b>{' '}
          {cards.length > MOST_OWN_CARDS &&
            t(/* Counts the group’s own cards. */ 'A game takes {most} at most.', { most: MOST_OWN_CARDS })}
        </p>
        {cards.length > 1 && (
          <Button onPress={() => leaveOut(inPlay.size ? cards.map(({ id }) => id) : [])}>
            {inPlay.size ? t('Leave them all out') : t('Put them back in')}
          </Button>
        )}
      </header>
      <fieldset class="tiles gs-deck" aria-label={t('Your own cards in play')}>
        {cards.map((card) => (
          <div key={card.id} class="gs-own-card">
            <CardChoice
              card={withFace(card)}
              out={!inPlay.has(card.id)}
              blocked={inPlay.size >= MOST_OWN_CARDS && !inPlay.has(card.id) ? DECK_FULL : undefined}
              onPress={() => leaveOut(toggled(out, card.id))}
            />
            <Button
              icon={PenLine}
              aria-label={t('Edit {title}', { title: card.title })}
              onPress={() => onEdit(card.id)}
            />
          </div>
        ))}
      </fieldset>
    </section>
  );
}

export function PackCards({ pack }: { pack: Pack<PackContent> }): VNode {
  const out = resting.value;
  return (
    <section class="stack gs-own-cards">
      <p>
        <b dir="auto">{translate(pack.title)}</b>
      </p>
      <fieldset class="tiles gs-deck" aria-label={translate(pack.title)}>
        {cardsOf(pack).map((card) => (
          <CardChoice
            key={card.id}
            card={withFace(card)}
            out={out.includes(card.id)}
            onPress={() => (resting.value = toggled(out, card.id))}
          />
        ))}
      </fieldset>
    </section>
  );
}
