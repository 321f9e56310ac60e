import * as v from 'valibot';
import { byId, Id, msg, type Phrase, refuse, required, sentences } from '../../../engine';
import { withFace } from '../content/event-cards';
import { checkNothingOwed } from './ending';
import { type Card, NO_FIELDS, People } from './fields';
import { castLots, lotsInWords } from './lots';
import { character } from './people';
import { command, drawnCard, event, type State } from './state';
import { isNothing } from './supplies';

type Cards = Pick<State, 'options' | 'pack'>;
type Table = Cards & Pick<State, 'deck'>;

export const NO_CARD = refuse('no-card', msg('No event card is on the table.'));

/** Every card that the game was set up with. */
export function fullDeck({ pack, options: { leftOut, ownCards } }: Cards): Card[] {
  return [...pack.filter(({ id }) => !leftOut.includes(id)), ...ownCards];
}

export function cardOf(table: Cards, id: string): Card {
  return required(byId(fullDeck(table), id), 'an event card');
}

/** What a shot at the card on the table is aimed at. */
export function quarryOf(table: Cards & Pick<State, 'card'>): Phrase {
  return (
    (table.card && withFace(cardOf(table, table.card.id)).quarry) ||
    msg(/* What a gun is aimed at: "Ada fires at the danger." */ 'the danger')
  );
}

/** A card that was skipped never comes back. */
export function liveCards(table: Table): Card[] {
  return fullDeck(table).filter(({ id }) => !table.deck.skipped.includes(id));
}

/** The cards that the next draw can give, unshuffled. A deck that has run out starts again with all its cards. */
export function drawable(table: Table): Card[] {
  const live = liveCards(table);
  const left = live.filter(({ id }) => !table.deck.drawn.includes(id));
  return left.length > 0 ? left : live;
}

/** Whether a card that brings marked rations has come up. With real tokens, that is all that the app knows of them. */
export function mayHaveMarked(table: Table): boolean {
  const { drawn, shuffles } = table.deck;
  return liveCards(table).some(({ id, marked }) => marked && (shuffles > 0 || drawn.includes(id)));
}

export const eventDrawn = event('event-drawn', {
  fields: { card: Id, reshuffled: v.boolean(), lots: People, settled: v.boolean() },
  apply(state, { card, reshuffled, lots, settled }) {
    const { deck } = state;
    if (reshuffled) Object.assign(deck, { drawn: [], shuffles: deck.shuffles + 1 });
    deck.drawn.push(cardOf(state, card).id);
    deck.draws++;
    state.card = { id: card, lots: lots.map((id) => character(state, id).id), declined: [] };
    state.phase = settled ? 'dawn' : 'event';
  },
  line({ card, reshuffled, lots }, before) {
    const drawn = cardOf(before, card);
    return sentences(
      reshuffled && msg('The event deck is reshuffled.'),
      msg('The event is “{title}”.', { title: withFace(drawn).title }),
      lotsInWords(before, drawn, lots),
    );
  },
  label: () => msg(/* Follows "Undo". */ 'the event card'),
  reveals: drawnCard,
});

export const drawEvent = command({
  fields: { card: v.optional(Id) },
  from: 'room',
  decide(step, { card: entered }, { chance }) {
    const { state } = step;
    const due = state.phase === 'harm' || (state.phase === 'dawn' && !state.card);
    if (!due) return refuse('not-now', msg('One event card is drawn each night, after the rations.'));
    const choices = drawable(state);
    const [first] = choices;
    const refusal = checkNothingOwed(state);
    if (refusal || !first) return refusal ?? refuse('no-cards', msg('The event deck has no cards in it.'));

    const reshuffled = state.deck.drawn.includes(first.id);
    const order = chance('events', state.deck.shuffles + Number(reshuffled)).shuffle(fullDeck(state));
    const top = order.find(({ id }) => choices.some((card) => card.id === id));
    const card = state.options.realCards ? byId(choices, entered) : top;
    if (!card) return refuse('no-such-card', msg('That card is not among those left in the event deck.'));
    const lots = castLots(state, card, chance('lots', state.deck.draws));
    return step.add(eventDrawn({ card: card.id, reshuffled, lots, settled: isOnlyStory(card) }));
  },
});

/** A card that changes nothing needs no tap to carry it out. */
function isOnlyStory({ change, marked, ifShot, harm, doubleRations }: Card): boolean {
  return isNothing(change) && !marked && !ifShot && !harm && !doubleRations;
}

export const eventSkipped = event('event-skipped', {
  fields: { card: Id },
  apply(state, { card }) {
    state.deck.skipped.push(cardOf(state, card).id);
    Object.assign(state, { phase: 'dawn', card: undefined });
  },
  line: () => msg('The event card is set aside.'),
  label: () => msg(/* Follows "Undo". */ 'skipping the card'),
});

export function canSkip(table: Cards & Pick<State, 'card' | 'phase'>): boolean {
  const { card, phase } = table;
  return card !== undefined && (phase === 'event' || (phase === 'dawn' && isOnlyStory(cardOf(table, card.id))));
}

export const skipEvent = command({
  fields: NO_FIELDS,
  from: 'room',
  decide: (step) =>
    step.state.card && canSkip(step.state) ? step.add(eventSkipped({ card: step.state.card.id })) : NO_CARD,
});
