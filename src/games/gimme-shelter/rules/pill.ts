import * as v from 'valibot';
import { deckOfCards, msg, type Refusal, refuse, required } from '../../../engine';
import { bannerInside } from './door';
import { MOST_SUPPLY, NO_FIELDS, Rank, RESOURCES, type Supplies, suppliesBetween } from './fields';
import { find, nameOf, type Room } from './people';
import { command, drawnCard, event, type State } from './state';
import { amountOf, changeStore, eachResource, inWords, NOTHING, total } from './supplies';

export const PILL_FIRST = refuse('pill-first', msg('Nobody can stop the poison pill. It comes first.'));
const NO_PILL = refuse('no-pill', msg('No poison pill has been drawn.'));

/** Why the Prepper cannot use the poison pill now. Once they may, the others can stop it only by killing them. */
export function checkPill(
  room: Room & Pick<State, 'prepper' | 'control' | 'pill' | 'pillKeptBy' | 'atDoor'>,
): Refusal | undefined {
  const prepper = required(find(room, room.prepper), 'a Prepper');
  const { health, id, left } = prepper;
  const name = nameOf(room, id);
  if (room.pill) return refuse('pill-used', msg('The poison pill works once a game, and it has been used.'));
  if (health === 'dead') return refuse('dead', msg('{name} is dead.', { name }));
  if (left && !room.atDoor.includes(id)) {
    return refuse(
      'outside',
      msg('The door has shut behind {name}. The poison pill is used on the way out, or not at all.', { name }),
    );
  }
  if (health === 'well' && room.control.who === id && room.pillKeptBy !== id) {
    return refuse(
      'in-control',
      msg('The poison pill is for a Prepper who has been Unwell or lost control, unlike {name}.', { name }),
    );
  }
  return undefined;
}

/** A Prepper who is cured or regains the store in play may still use the pill. Table rulings do not call this. */
export function keepPill(state: State, who: string): void {
  if (who === state.prepper) state.pillKeptBy = who;
}

export const pillDrawn = event('pill-drawn', {
  fields: { rank: Rank },
  apply(state, { rank }) {
    state.pill = { rank, spent: state.worth[rank] === 0 };
  },
  line({ rank }, before) {
    const name = nameOf(before, before.prepper);
    const worth = before.worth[rank];
    return worth
      ? msg('{name} reaches for the poison pill, and draws a card worth {worth}.', { name, worth })
      : msg('{name} reaches for the poison pill, and draws a joker, which destroys nothing.', { name });
  },
  label: () => msg(/* Follows "Undo". */ 'the poison pill'),
  reveals: drawnCard,
  cue: ({ rank }, { after }) =>
    rank === 'joker'
      ? bannerInside(after, {
          icon: 'pill',
          words: msg(/* The playing card. */ 'A joker'),
          sequel: msg('The poison pill destroys nothing.'),
        })
      : undefined,
});

export const drawPill = command({
  fields: { rank: v.optional(Rank) },
  from: (_, { prepper }) => prepper,
  decide(step, { rank: entered }, { chance }) {
    const rank = step.state.options.realCards ? entered : chance('pill').pick(deckOfCards(2)).rank;
    return (
      checkPill(step.state) ??
      (rank ? step.add(pillDrawn({ rank })) : refuse('no-card', msg('Enter the card that was drawn.')))
    );
  },
});

export const pillSpent = event('pill-spent', {
  fields: { destroyed: suppliesBetween(0, 10) },
  apply(state, { destroyed }) {
    const loss = eachResource((resource) => -destroyed[resource]);
    changeStore(state, loss);
    if (state.pill) state.pill.spent = true;
  },
  line: ({ destroyed }, _, viewer) =>
    viewer === 'all'
      ? msg(/* {supplies} is, say, "2 food and 1 ammo". */ 'The poison pill destroys {supplies}.', {
          supplies: inWords(destroyed),
        })
      : msg('The poison pill is spent.'),
  label: () => msg(/* Follows "Undo". */ 'spending the pill'),
  reveals: 'seen',
});

/** Nobody tells the app which tokens went, or whether the store had that many. */
export const tokensDestroyed = event('tokens-destroyed', {
  fields: NO_FIELDS,
  apply(state) {
    required(state.pill, 'a poison pill').spent = true;
  },
  line: (_, { pill, worth }) =>
    pill &&
    msg('The poison pill destroys up to {count, plural, one {# token} other {# tokens}} from the store.', {
      count: worth[pill.rank],
    }),
  label: () => msg(/* Follows "Undo". */ 'spending the pill'),
});

/** How many things the pill destroys: the card's value, or all that the store holds if that is less. */
export function pillToll(value: number, store: Supplies): number {
  return Math.min(value, total(store));
}

/** Its refusals tell what the store holds, so they belong inside the Prepper's private look. Real tokens need no `destroyed`. */
export const spendPill = command({
  fields: { destroyed: v.optional(suppliesBetween(0, MOST_SUPPLY)) },
  from: (_, { prepper }) => prepper,
  decide(step, { destroyed = NOTHING }) {
    const { pill, store, worth, options } = step.state;
    if (!pill || pill.spent) return NO_PILL;
    if (options.tokens) return step.add(tokensDestroyed({}));
    const lacking = RESOURCES.find((resource) => destroyed[resource] > store[resource]);
    if (lacking)
      return refuse(
        'lacking',
        msg(/* {supplies} is, say, "2 food and 1 ammo". */ 'The store has {supplies}.', {
          supplies: amountOf(lacking, store[lacking]),
        }),
      );
    const toll = pillToll(worth[pill.rank], store);
    if (total(destroyed) === toll) return step.add(pillSpent({ destroyed }));
    return refuse(
      'pill-count',
      msg('Choose exactly {count, plural, one {# thing} other {# things}} to destroy, not {chosen}.', {
        count: toll,
        chosen: total(destroyed),
      }),
    );
  },
});

/** Lets the stop button skip a pill that has been drawn, destroying nothing. */
export const skipPill = command({
  fields: NO_FIELDS,
  from: 'room',
  decide: (step) => (step.state.pill?.spent === false ? step.add(pillSpent({ destroyed: NOTHING })) : NO_PILL),
});
