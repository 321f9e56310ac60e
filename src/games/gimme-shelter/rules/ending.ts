import * as v from 'valibot';
import { cardName, isRed, msg, type Refusal, refuse, sentences } from '../../../engine';
import { END_WORDS } from '../content/causes';
import { AnyCard, EndReason, FateCard, NO_FIELDS, SuitedCard } from './fields';
import { type Known, namesOf, present } from './people';
import { command, drawnCard, event, type State } from './state';

export type Fate = 'false-alarm' | 'waited' | 'too-soon' | 'died-inside';

/** Why the game is at its end, if it is. */
export function endReason(state: State): EndReason | undefined {
  const inside = present(state);
  if (inside.every(({ id }) => id === state.prepper)) return 'no-guests';
  if (state.landing?.last === 'over') return 'last-day';
  return inside.every(({ health }) => health === 'unwell') ? 'nobody-well' : undefined;
}

function checkNobodyDying(state: State): Refusal | undefined {
  const dying = state.dying.map(({ who }) => who);
  return dying.length
    ? refuse(
        'dying',
        msg('{count, plural, other {First say whether {names} will die.}}', {
          names: namesOf(state, dying),
          count: dying.length,
        }),
      )
    : undefined;
}

/** What must be settled before time moves on. */
export function checkNothingOwed(state: State): Refusal | undefined {
  const reason = endReason(state);
  return (
    checkNobodyDying(state) ??
    (reason && refuse('at-end', sentences(END_WORDS[reason], msg('It is time to turn the cards.'))))
  );
}

export function wasReal({ cards }: Pick<State, 'cards'>): boolean {
  return cards.disaster !== undefined && isRed(cards.disaster);
}

/** Those still alive inside are judged as leaving now. Waiting exactly the Duration is enough. */
export function fateOf(
  person: Known,
  { cards, daysPassed, worth }: Pick<State, 'cards' | 'daysPassed' | 'worth'>,
): Fate | undefined {
  if (person.health === 'dead') return 'died-inside';
  if (!cards.disaster || !cards.duration) return undefined;
  if (!isRed(cards.disaster)) return 'false-alarm';
  return (person.left?.daysPassed ?? daysPassed) >= worth[cards.duration.rank] ? 'waited' : 'too-soon';
}

export function survives(fate: Fate | undefined): boolean {
  return fate === 'false-alarm' || fate === 'waited';
}

export const gameEnded = event('game-ended', {
  fields: { reason: EndReason },
  apply(state, { reason }) {
    Object.assign(state, { phase: 'ending', ended: reason, clock: undefined, card: undefined, gunshot: undefined });
    state.atDoor = [];
  },
  line: ({ reason }) => sentences(END_WORDS[reason], msg('The door is opened.')),
  label: () => msg(/* Follows "Undo". */ 'ending the game'),
});

export const endGame = command({
  fields: NO_FIELDS,
  from: 'room',
  decide: (step) => checkNobodyDying(step.state) ?? step.add(gameEnded({ reason: endReason(step.state) ?? 'agreed' })),
});

export const cardTurned = event('card-turned', {
  fields: { which: FateCard, card: SuitedCard },
  apply(state, { which, card }) {
    state.cards[which] = { ...card };
    if (!state.turned.includes(which)) state.turned.push(which);
    if (state.turned.length === 2) state.phase = 'over';
  },
  line({ which, card }, { worth }) {
    const values = { card: cardName(card) };
    if (which === 'duration') {
      return msg(
        /* {card} is, say, "ace of spades". */ 'Duration is the {card}: {count, plural, one {# day} other {# days}}.',
        { ...values, count: worth[card.rank] },
      );
    }
    return isRed(card)
      ? msg(/* {card} is, say, "ace of spades". */ 'Disaster is the {card}: it was real.', values)
      : msg(/* {card} is, say, "ace of spades". */ 'Disaster is the {card}: a false alarm.', values);
  },
  label: () => msg(/* Follows "Undo". */ 'turning the card'),
  reveals: drawnCard,
});

export const turnCard = command({
  fields: { which: FateCard, card: v.optional(AnyCard) },
  from: 'room',
  decide(step, { which, card: entered }) {
    const { phase, turned, cards } = step.state;
    if (phase !== 'ending') return refuse('not-now', msg('The two cards stay face down until the game ends.'));
    if (turned.includes(which)) return refuse('turned', msg('That card is already face up.'));
    const card = cards[which] ?? entered;
    if (v.is(SuitedCard, card)) return step.add(cardTurned({ which, card }));
    return refuse(
      'no-such-card',
      msg('Enter the card’s rank and its suit. If it is a joker, draw another in its place.'),
    );
  },
});
