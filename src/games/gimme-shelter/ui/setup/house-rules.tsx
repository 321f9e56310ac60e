import { useSignal } from '@preact/signals';
import { PenLine, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { setupValue } from '../../../../client/device';
import { msg, type Pack } from '../../../../engine';
import type { CustomContent } from '../../../../parts/kit';
import { plannedSlotEnd } from '../../../../parts/slot/slot-question';
import { Button, Choice, OneOf, type PressableProps, Switch, t, toggled, translate } from '../../../../ui';
import { EVENT_CARDS, type EventCard, withFace } from '../../content/event-cards';
import type { PackContent } from '../../content/pack-format';
import { MOST_OWN_CARDS, type Options, type OwnCard } from '../../rules/fields';
import { MOST_WITHOUT_TOKENS } from '../../rules/tokens';
import { DayLength } from '../bunker/timer-dialog';
import { ruleOf } from '../night/card-rule';
import { CARD_ICONS } from '../night/event-card';
import { GAME } from '../table';
import { CardEditor } from './card-editor';
import { CardPacksButton, type PacksProps } from './pack-buttons';
import { cardPacks, cardsInPlay, options, players, resting } from './plan';
import { cardsOf } from './planned-pack';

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

function CardChoice({ card, out, ...pressing }: { card: EventCard; out: boolean } & PressableProps): VNode {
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

function OwnCards({ cards, onEdit }: { cards: OwnCard[]; onEdit(id: string): void }): VNode {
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

function PackCards({ pack }: { pack: Pack<PackContent> }): VNode {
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
