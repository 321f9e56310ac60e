import * as v from 'valibot';
import {
  cardName,
  deckOfCards,
  listOf,
  msg,
  type Refusal,
  refuse,
  type Step,
  SUITS,
  sentences,
  sumOf,
  whole,
} from '../../../engine';
import { AnyCard, LONGEST_LIST, MOST_PLAYERS, Rank, SuitedCard, type Worth } from './fields';
import { command, type Deal, drawnCard, event, type State } from './state';
import { amountOf, booksOpenTo, changeStore } from './supplies';

export const MEDICINE_CARDS = 6;
export const AMMO_CARDS = 14;
const JOKERS = 2;

const SUITED = deckOfCards().filter((card) => card.rank !== 'joker');

export function foodIn(cards: Deal['food'], worth: Worth): number {
  return sumOf(cards, ({ rank }) => worth[rank]);
}

/** Why one deck cannot have given these cards, if it cannot. */
export function checkOneDeck(ranks: readonly Rank[]): Refusal | undefined {
  const copies = (rank: Rank): number => (rank === 'joker' ? JOKERS : SUITS.length);
  const extra = ranks.find((rank) => ranks.filter((other) => other === rank).length > copies(rank));
  return (
    extra &&
    refuse('no-such-card', msg('A deck has only {count, plural, other {# of that card}}.', { count: copies(extra) }))
  );
}

const Count = whole(0, MOST_PLAYERS);

export const dealt = event('dealt', {
  fields: {
    cards: listOf(AnyCard, MOST_PLAYERS),
    food: whole(0, MOST_PLAYERS * 10),
    medicine: Count,
    ammo: Count,
    /** Absent where they are real cards, which the app does not see until they are turned. */
    fate: v.optional(v.object({ disaster: SuitedCard, duration: SuitedCard })),
  },
  apply(state, { cards, food, medicine, ammo, fate }) {
    state.deal = { food: structuredClone(cards), medicine, ...(state.options.tokens && { ammo }) };
    state.cards = structuredClone(fate ?? {});
    state.phase = 'briefing';
    changeStore(state, { food, medicine, ammo });
  },
  line({ food, medicine, ammo, fate }, before, viewer) {
    if (!booksOpenTo(before, viewer)) return msg('The supplies are dealt, and the books are closed.');
    const open = { food: amountOf('food', food), medicine: amountOf('medicine', medicine) };
    const dealtInAll = { ...open, ammo: amountOf('ammo', ammo) };
    const { tokens } = before.options;
    if (viewer !== 'all' && !tokens)
      return msg(/* Each value is an amount, such as "2 food". */ 'The store is dealt {food} and {medicine}.', open);
    return sentences(
      msg(
        /* Each value is an amount, such as "2 food". */ 'The store is dealt {food}, {medicine} and {ammo}.',
        dealtInAll,
      ),
      tokens && msg('They are real tokens, and the app counts them no further.'),
      viewer === 'all' &&
        fate &&
        msg(
          /* Each value is a playing card, such as "ace of spades". */ 'Disaster is the {disaster}, and Duration the {duration}.',
          { disaster: cardName(fate.disaster), duration: cardName(fate.duration) },
        ),
    );
  },
  label: () => msg(/* Follows "Undo". */ 'the deal'),
  reveals: drawnCard,
});

/** `medicine` is how many of the resource cards are Medicine. The rest are Ammo. */
const HandDeal = v.object({ ranks: listOf(Rank, LONGEST_LIST), medicine: whole(-1, LONGEST_LIST) });
export type HandDeal = v.InferOutput<typeof HandDeal>;

function dealByHand(step: Step<State>, { ranks, medicine }: HandDeal): Refusal | undefined {
  const players = step.state.characters.length;
  if (ranks.length !== players) {
    return refuse(
      'card-count',
      msg('Food takes one card for each player: {players}, not {count}.', { players, count: ranks.length }),
    );
  }
  const [fewest, most] = [Math.max(0, players - AMMO_CARDS), Math.min(players, MEDICINE_CARDS)];
  if (medicine < fewest || medicine > most) {
    return refuse(
      'no-such-card',
      msg('Enter how many of the resource cards are Medicine: from {fewest} to {most}.', { fewest, most }),
    );
  }
  const cards = ranks.map((rank) => ({ rank }));
  const food = foodIn(cards, step.state.worth);
  return checkOneDeck(ranks) ?? step.add(dealt({ cards, food, medicine, ammo: players - medicine }));
}

export const deal = command({
  fields: { byHand: v.optional(HandDeal) },
  from: 'room',
  decide(step, { byHand }, { chance }) {
    const { phase, characters, options, worth } = step.state;
    if (phase !== 'deal') return refuse('dealt', msg('The cards have already been dealt.'));
    if (options.realCards)
      return byHand ? dealByHand(step, byHand) : refuse('no-card', msg('Enter the cards that were dealt.'));
    const players = characters.length;
    const cards = chance('food').shuffle(deckOfCards(JOKERS)).slice(0, players);
    const resources = Array.from({ length: MEDICINE_CARDS + AMMO_CARDS }, (_, at) => at < MEDICINE_CARDS);
    const medicine = chance('resources').shuffle(resources).slice(0, players).filter(Boolean).length;
    const fate = options.cardsAtDoor
      ? undefined
      : { disaster: chance('disaster').pick(SUITED), duration: chance('duration').pick(SUITED) };
    return step.add(dealt({ cards, food: foodIn(cards, worth), medicine, ammo: players - medicine, fate }));
  },
});
