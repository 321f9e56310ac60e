import * as v from 'valibot';
import { Id, listed, listOf, type Message, msg, type Refusal, refuse } from '../../../engine';
import { LONGEST_LIST, Resource, type Supplies } from './fields';
import { checkCurable, cure } from './harm';
import { assertExists, character, checkPresent, nameOf, type Room, unique } from './people';
import { PILL_FIRST } from './pill';
import { checkWorksStore } from './power';
import { appetite, rationsAreOver } from './rations';
import { command, event, type State } from './state';
import { add, amountOf, changeStore, eachResource, STORE_LACKS } from './supplies';
import { checkCounted } from './tokens';

export const STORE = 'store';
const MOST_MOVES = 300;
/** How many of the latest gifts a receiver is reminded of. */
const GIFTS_KEPT = 3;

/** One thing out of the store or the looker's own pocket. `from` and `to` are `STORE` or a character. */
export const Move = v.object({ use: v.picklist(['give', 'eat', 'treat']), resource: Resource, from: Id, to: Id });
export type Move = v.InferOutput<typeof Move>;

/** What the store or a pocket holds once these moves are made. */
export function heldAfter(holder: string, held: Supplies, moves: readonly Move[]): Supplies {
  return eachResource((resource) => {
    const moved = moves.filter((move) => move.resource === resource);
    const gained = moved.filter(({ use, to }) => use === 'give' && to === holder).length;
    return held[resource] + gained - moved.filter(({ from }) => from === holder).length;
  });
}

function moveInWords(room: Room, who: string, { use, resource, from, to }: Move, count: number): Message {
  const name = nameOf(room, to);
  const supplies = amountOf(resource, count);
  // Only food from one's own pocket can be eaten.
  if (use === 'eat')
    return msg(/* One of a list of deeds, after a name: "Ada …". */ 'eats {supplies} from the pocket', { supplies });
  if (use === 'treat') {
    return from === STORE
      ? msg(/* One of a list of deeds, after a name: "Ada …". */ 'treats {name} from the store', { name })
      : msg(/* One of a list of deeds, after a name: "Ada …". */ 'treats {name} from the pocket', { name });
  }
  if (to === who)
    return msg(/* One of a list of deeds, after a name: "Ada …". */ 'pockets {supplies} from the store', { supplies });
  if (to === STORE)
    return msg(/* One of a list of deeds, after a name: "Ada …". */ 'returns {supplies} to the store', { supplies });
  return from === STORE
    ? msg(/* One of a list of deeds, after a name: "Ada …". */ 'gives {name} {supplies} from the store', {
        name,
        supplies,
      })
    : msg(/* One of a list of deeds, after a name: "Ada …". */ 'gives {name} {supplies} from the pocket', {
        name,
        supplies,
      });
}

/** Identical moves are counted together: "gives Bo 2 food from the store". */
export function movesInWords(room: Room, who: string, moves: readonly Move[]): Message[] {
  const alike = new Map<string, { move: Move; count: number }>();
  for (const move of moves) {
    const key = [move.use, move.resource, move.from, move.to].join();
    alike.set(key, { move, count: (alike.get(key)?.count ?? 0) + 1 });
  }
  return [...alike.values()].map(({ move, count }) => moveInWords(room, who, move, count));
}

function makeMove(state: State, { use, resource, from, to }: Move): void {
  const change = (holder: string, amount: number): void =>
    holder === STORE
      ? changeStore(state, { [resource]: amount })
      : add(character(state, holder).pocket, { [resource]: amount });
  change(from, -1);
  if (use === 'give') change(to, 1);
  else if (use === 'eat') character(state, to).plate++;
  else cure(state, character(state, to));
}

function noteGift(state: State, by: string, { use, resource, to }: Move): void {
  if (use !== 'give' || to === by || to === STORE) return;
  const { day, gifts = {} } = state;
  const had = gifts[to] ?? [];
  const last = had.at(-1);
  if (last?.by === by && last.resource === resource && last.day === day) last.count++;
  else state.gifts = { ...gifts, [to]: [...had, { by, resource, day, count: 1 }].slice(-GIFTS_KEPT) };
}

/**
 * `unseen` moves were made on the player's own phone, so the room never saw them take a look. With `cards`, someone
 * outside has asked for the two cards on their phone, which the room is told of, as it is of a look on the tablet.
 */
export const looked = event('looked', {
  fields: { who: Id, moves: listOf(Move, MOST_MOVES), unseen: v.optional(v.boolean()), cards: v.optional(v.boolean()) },
  apply(state, { who, moves, unseen, cards }) {
    assertExists(state, who);
    if (cards) state.cardsOnPhones = unique([...(state.cardsOnPhones ?? []), who]);
    for (const move of moves) {
      makeMove(state, move);
      if (unseen) noteGift(state, who, move);
    }
  },
  // A receiver is left out, or their phone would speak of the gift. They find it in their pocket.
  secretTo: ({ who, unseen }) => (unseen ? [who] : undefined),
  line({ who, moves, unseen }, before, viewer) {
    const name = nameOf(before, who);
    if (unseen && viewer !== 'all') return undefined;
    if (viewer !== 'all' || moves.length === 0) return msg('{name} takes a private look.', { name });
    const deeds = listed(movesInWords(before, who, moves));
    if (unseen)
      return msg(/* {deeds} is a list such as "pockets 1 food from the store". */ 'In secret, {name} {deeds}.', {
        name,
        deeds,
      });
    return msg(
      /* {deeds} is a list such as "pockets 1 food from the store". */ '{name} takes a private look, and {deeds}.',
      { name, deeds },
    );
  },
  label: ({ who, unseen }, before) =>
    unseen
      ? msg(/* Follows "took back". */ 'a move with your supplies')
      : msg(/* Follows "Undo". */ '{name}’s private look', { name: nameOf(before, who) }),
  reveals: 'seen',
});

function checkPurpose(state: State, who: string, move: Move, earlier: readonly Move[]): Refusal | undefined {
  const { use, resource, from, to } = move;
  const repeats = earlier.filter((other) => other.use === use && other.to === to).length;
  if (use === 'give') {
    if (to === from) return refuse('same-place', msg('It is already there.'));
    return to === STORE ? undefined : checkPresent(state, to);
  }
  if (use === 'treat') {
    if (resource !== 'medicine') return refuse('not-medicine', msg('Only medicine cures.'));
    return repeats > 0
      ? refuse('well', msg('{name} is already being treated.', { name: nameOf(state, to) }))
      : checkCurable(state, to);
  }
  if (resource !== 'food' || from !== who || to !== who) {
    return refuse('not-own-food', msg('Outside the rations, people eat only food from their own pocket.'));
  }
  if (rationsAreOver(state)) return refuse('too-late', msg('Tonight’s rations are over. Keep the food for tomorrow.'));
  const hungry = appetite(character(state, who)) > repeats;
  return hungry ? undefined : refuse('fed', msg('{name} has eaten enough for tonight.', { name: nameOf(state, who) }));
}

const POCKET_LACKS: Record<Resource, Message> = {
  food: msg('Your pocket has no food.'),
  medicine: msg('Your pocket has no medicine.'),
  ammo: msg('Your pocket has no ammo.'),
};

function checkSource(state: State, who: string, { resource, from }: Move, earlier: Move[]): Refusal | undefined {
  if (from !== STORE) {
    if (from !== who) return refuse('not-yours', msg('Nobody can reach into another’s pocket.'));
    const held = heldAfter(who, character(state, who).pocket, earlier)[resource];
    return held > 0 ? undefined : refuse('lacking', POCKET_LACKS[resource]);
  }
  const refusal = checkWorksStore(state, who);
  if (refusal) return refusal;
  const held = heldAfter(STORE, state.store, earlier)[resource];
  if (held === 0) return refuse('lacking', STORE_LACKS[resource]);
  const onlyMarked = resource === 'food' && held <= state.marked;
  return onlyMarked ? refuse('marked', msg('Only marked rations are left, and those stay in the store.')) : undefined;
}

/** An exit by mistake can be taken back until then, with nothing seen. */
export const DOOR_FIRST = refuse(
  'at-door',
  msg('Once the door is shut on the tablet, a phone can show the two cards.'),
);

/** One entry, whatever was done. Its refusals tell secrets, so they are shown inside the look and nowhere else. */
export const look = command({
  fields: { who: Id, moves: v.optional(listOf(Move, LONGEST_LIST), []) },
  from: ({ who }) => who,
  decide(step, { who, moves }, { sentBy }) {
    const { state } = step;
    if (moves.length > MOST_MOVES) return refuse('too-much', msg('That is as much as one look can hold.'));
    if (moves.length > 0 && state.pill?.spent === false) return PILL_FIRST;
    for (const [at, move] of moves.entries()) {
      const earlier = moves.slice(0, at);
      const refusal =
        checkCounted(state) ??
        checkPresent(state, who) ??
        checkSource(state, who, move, earlier) ??
        checkPurpose(state, who, move, earlier);
      if (refusal) return refusal;
    }
    if (sentBy === undefined) return step.add(looked({ who, moves }));
    if (moves.length > 0) return step.add(looked({ who, moves, unseen: true }));
    if (!character(state, who).left || state.cardsOnPhones?.includes(who)) return undefined;
    return state.atDoor.includes(who) ? DOOR_FIRST : step.add(looked({ who, moves, cards: true }));
  },
});
