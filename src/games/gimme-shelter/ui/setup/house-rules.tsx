import { useSignal } from '@preact/signals';
import { PenLine, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../../../ui/button';
import { Choice, Switch, toggled } from '../../../../ui/choice';
import { EVENT_CARDS, type EventCard } from '../../content/event-cards';
import { MOST_OWN_CARDS, type Options } from '../../rules/fields';
import { DayLength } from '../bunker/timer-dialog';
import { CARD_ICONS, ruleOf } from '../night/event-card';
import { beginCard, CardEditor } from './card-editor';
import { planned } from './plan';

const SWITCHES = [
  ['realCards', 'Real cards', 'You deal from your own decks, and tap in what comes up.'],
  ['closedBooks', 'Closed books', 'Only whoever controls the store can see into it.'],
  ['bodies', 'The dead can be eaten', 'A body is worth 2 food. The app never suggests it.'],
] as const;

function CardChoice({ card, out, onPress }: { card: EventCard; out: boolean; onPress(): void }): VNode {
  const Icon = CARD_ICONS[card.kind];
  return (
    <Choice chosen={!out} lead={<Icon />} detail={out ? 'Left out' : ruleOf(card)} onPress={onPress}>
      {card.title}
    </Choice>
  );
}

export function HouseRules(): VNode {
  const { options, ownCards, resting } = planned();
  const editing = useSignal(false);
  const { dayMinutes, leftOut } = options.value;
  const set = (change: Partial<Options>): void => {
    options.value = { ...options.value, ...change };
  };
  const edit = (id?: string): void => {
    beginCard(id);
    editing.value = true;
  };
  const full = ownCards.value.length >= MOST_OWN_CARDS ? `You can keep up to ${MOST_OWN_CARDS} cards.` : undefined;
  return (
    <div class="gs-house-rules">
      <div class="stack">
        <DayLength minutes={dayMinutes} onChange={(minutes) => set({ dayMinutes: minutes })} />
        {SWITCHES.map(([key, name, detail]) => (
          <Switch key={key} on={options.value[key]} detail={detail} onChange={(on) => set({ [key]: on })}>
            {name}
          </Switch>
        ))}
        <Button icon={Plus} blocked={full} onPress={() => edit()}>
          Write a card of your own
        </Button>
      </div>
      <fieldset class="gs-deck" aria-label="Event cards in play">
        {ownCards.value.map((card) => (
          <div key={card.id} class="gs-own-card">
            <CardChoice
              card={{ ...card, kind: 'own' }}
              out={resting.value.includes(card.id)}
              onPress={() => (resting.value = toggled(resting.value, card.id))}
            />
            <Button icon={PenLine} aria-label={`Edit ${card.title}`} onPress={() => edit(card.id)} />
          </div>
        ))}
        {EVENT_CARDS.map((card) => (
          <CardChoice
            key={card.id}
            card={card}
            out={leftOut.includes(card.id)}
            onPress={() => set({ leftOut: toggled(leftOut, card.id) })}
          />
        ))}
      </fieldset>
      {editing.value && <CardEditor onClose={() => (editing.value = false)} />}
    </div>
  );
}
