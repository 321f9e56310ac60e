import { useSignal } from '@preact/signals';
import { Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { setupValue } from '../../../../client/device';
import { msg } from '../../../../engine';
import type { CustomContent } from '../../../../parts/kit';
import { plannedSlotEnd } from '../../../../parts/slot/slot-question';
import { Button, OneOf, Switch, t, toggled, translate } from '../../../../ui';
import { EVENT_CARDS } from '../../content/event-cards';
import { MOST_OWN_CARDS, type Options, type OwnCard } from '../../rules/fields';
import { MOST_WITHOUT_TOKENS } from '../../rules/tokens';
import { DayLength } from '../bunker/timer-dialog';
import { GAME } from '../table';
import { CardEditor } from './card-editor';
import { CardChoice, OwnCards, PackCards } from './deck-choices';
import { CardPacksButton, type PacksProps } from './pack-buttons';
import { cardPacks, options, players } from './plan';

const SWITCHES = [
  ['realCards', msg('Real cards'), msg('You deal from your own decks, and tap in what comes up.')],
  ['cardsAtDoor', msg('Cards at the door'), msg('Disaster and Duration are real cards, outside the room.')],
  [
    'closedBooks',
    msg(/* An option: the store’s accounts are secret. */ 'Closed books'),
    msg('Only its controller sees the store. Not with tokens.'),
  ],
  ['bodies', msg('The dead can be eaten'), msg('A body is worth 2 food. The app never suggests it.')],
] as const;

/** Absent until the host chooses. */
const tokensChosen = setupValue<boolean | undefined>(GAME, 'tokens', v.optional(v.boolean()), undefined);

/** The options as they stand. A large table gets real tokens unless the host says otherwise, or closes the books. */
export function plannedOptions(): Options {
  const chosen = options.value;
  const tokens = !chosen.closedBooks && (tokensChosen.value ?? players().length > MOST_WITHOUT_TOKENS);
  return { ...chosen, tokens };
}

function SuppliesChoice(): VNode {
  const ways = [
    {
      value: true,
      name: t('Real tokens'),
      detail: t('The way to play with more than eight. Pass coins or sweets by hand.'),
    },
    { value: false, name: t('In the app'), detail: t('No props. The tablet goes round for each secret gift.') },
  ];
  function choose(tokens: boolean): void {
    tokensChosen.value = tokens;
    if (tokens) options.set({ closedBooks: false });
  }
  return (
    <div class="gs-supplies">
      <OneOf label={t('Food, medicine and ammo')} options={ways} value={plannedOptions().tokens} onChange={choose} />
    </div>
  );
}

export function HouseRules({ ownCards, packs }: PacksProps & { ownCards: CustomContent<OwnCard> }): VNode {
  /** The id of the card in the editor, which is empty for a new one. */
  const editing = useSignal<string | undefined>(undefined);
  const edit = (id?: string): unknown => (editing.value = id);
  const { dayMinutes, leftOut } = options.value;
  const cards = ownCards.items.value;
  const full =
    cards.length >= MOST_OWN_CARDS
      ? msg('You can keep up to {most, plural, one {# card} other {# cards}}.', { most: MOST_OWN_CARDS })
      : undefined;
  return (
    <div class="gs-house-rules">
      <SuppliesChoice />
      <div class="stack gs-switches">
        <DayLength
          minutes={dayMinutes}
          slotEnds={plannedSlotEnd(GAME)}
          onChange={(minutes) => options.set({ dayMinutes: minutes })}
        />
        {SWITCHES.map(([key, name, detail]) => (
          <Switch
            key={key}
            on={options.value[key]}
            detail={translate(detail)}
            onChange={(on) => options.set({ [key]: on })}
          >
            {translate(name)}
          </Switch>
        ))}
      </div>
      <div class="stack gs-standard-cards">
        <fieldset class="tiles gs-deck" aria-label={t('Event cards in play')}>
          {EVENT_CARDS.map((card) => (
            <CardChoice
              key={card.id}
              card={card}
              out={leftOut.includes(card.id)}
              onPress={() => options.set({ leftOut: toggled(leftOut, card.id) })}
            />
          ))}
        </fieldset>
        <div class="tiles">
          <Button icon={Plus} blocked={full} onPress={() => edit('')}>
            {t('Write a card of your own')}
          </Button>
          <CardPacksButton packs={packs} />
        </div>
      </div>
      {cardPacks.value.map((pack) => (
        <PackCards key={pack.id} pack={pack} />
      ))}
      {cards.length > 0 && <OwnCards cards={cards} onEdit={edit} />}
      {editing.value !== undefined && <CardEditor id={editing.value} content={ownCards} onClose={() => edit()} />}
    </div>
  );
}
