import { useSignal } from '@preact/signals';
import { PenLine, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { counted } from '../../../../engine';
import type { CustomContent } from '../../../../parts/kit';
import { Button, Choice, type PressableProps, Switch, toggled, translate } from '../../../../ui';
import { EVENT_CARDS, type EventCard } from '../../content/event-cards';
import { MOST_OWN_CARDS, type OwnCard } from '../../rules/fields';
import { DayLength } from '../bunker/timer-dialog';
import { ruleOf } from '../night/card-rule';
import { CARD_ICONS } from '../night/event-card';
import { CardEditor } from './card-editor';
import { cardsInPlay, options, resting } from './plan';

const SWITCHES = [
  ['realCards', 'Real cards', 'You deal from your own decks, and tap in what comes up.'],
  ['closedBooks', 'Closed books', 'Only whoever controls the store can see into it.'],
  ['bodies', 'The dead can be eaten', 'A body is worth 2 food. The app never suggests it.'],
] as const;

function CardChoice({ card, out, ...pressing }: { card: EventCard; out: boolean } & PressableProps): VNode {
  const Icon = CARD_ICONS[card.kind];
  return (
    <Choice chosen={!out} lead={<Icon />} detail={out ? 'Left out' : translate(ruleOf(card))} {...pressing}>
      {card.title}
    </Choice>
  );
}

const DECK_FULL = `A game takes ${MOST_OWN_CARDS} of your own cards at most. Leave another out first.`;

function OwnCards({ cards, onEdit }: { cards: OwnCard[]; onEdit(id: string): void }): VNode {
  const inPlay = new Set(cardsInPlay(cards).map(({ id }) => id));
  // Cards that found no room are left out from here on, so that a place that is freed stays free.
  const out = cards.map(({ id }) => id).filter((id) => !inPlay.has(id));
  return (
    <section class="stack gs-own-cards">
      <header class="row">
        <p role="status">
          <b>{`In play: ${inPlay.size} of your own ${counted(cards.length, 'card')}.`}</b>{' '}
          {cards.length > MOST_OWN_CARDS && `A game takes ${MOST_OWN_CARDS} at most.`}
        </p>
        {cards.length > 1 && (
          <Button onPress={() => (resting.value = inPlay.size ? cards.map(({ id }) => id) : [])}>
            {inPlay.size ? 'Leave them all out' : 'Put them back in'}
          </Button>
        )}
      </header>
      <fieldset class="tiles gs-deck" aria-label="Your own cards in play">
        {cards.map((card) => (
          <div key={card.id} class="gs-own-card">
            <CardChoice
              card={{ ...card, kind: 'own' }}
              out={!inPlay.has(card.id)}
              blocked={inPlay.size >= MOST_OWN_CARDS && !inPlay.has(card.id) ? DECK_FULL : undefined}
              onPress={() => (resting.value = toggled(out, card.id))}
            />
            <Button icon={PenLine} aria-label={`Edit ${card.title}`} onPress={() => onEdit(card.id)} />
          </div>
        ))}
      </fieldset>
    </section>
  );
}

export function HouseRules({ ownCards }: { ownCards: CustomContent<OwnCard> }): VNode {
  /** The id of the card in the editor, which is empty for a new one. */
  const editing = useSignal<string | undefined>(undefined);
  const edit = (id?: string): unknown => (editing.value = id);
  const { dayMinutes, leftOut } = options.value;
  const cards = ownCards.items.value;
  const full = cards.length >= MOST_OWN_CARDS ? `You can keep up to ${MOST_OWN_CARDS} cards.` : undefined;
  return (
    <div class="gs-house-rules">
      <div class="stack">
        <DayLength minutes={dayMinutes} onChange={(minutes) => options.set({ dayMinutes: minutes })} />
        {SWITCHES.map(([key, name, detail]) => (
          <Switch key={key} on={options.value[key]} detail={detail} onChange={(on) => options.set({ [key]: on })}>
            {name}
          </Switch>
        ))}
        <Button icon={Plus} blocked={full} onPress={() => edit('')}>
          Write a card of your own
        </Button>
      </div>
      <fieldset class="tiles gs-deck" aria-label="Event cards in play">
        {EVENT_CARDS.map((card) => (
          <CardChoice
            key={card.id}
            card={card}
            out={leftOut.includes(card.id)}
            onPress={() => options.set({ leftOut: toggled(leftOut, card.id) })}
          />
        ))}
      </fieldset>
      {cards.length > 0 && <OwnCards cards={cards} onEdit={edit} />}
      {editing.value !== undefined && <CardEditor id={editing.value} content={ownCards} onClose={() => edit()} />}
    </div>
  );
}
