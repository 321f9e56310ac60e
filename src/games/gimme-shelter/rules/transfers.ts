/** Supplies that change hands before the whole room, rather than in a private look. */

import * as v from 'valibot';
import { Id, msg, type Refusal, refuse, type Step } from '../../../engine';
import { bannerInside } from './door';
import { character, checkFree, checkKeeper, checkPresent, find, isRestrained, nameOf, type Room } from './people';
import { neededTonight } from './rations';
import { command, event, type State } from './state';
import { add, changeStore, inWords, NOTHING, STORE_LACKS } from './supplies';
import { checkCounted } from './tokens';

/** Never ammo: the store's count of it is a secret, which a refusal would tell. */
export const OPEN_GOODS = ['food', 'medicine'] as const;

export const handedOver = event('handed-over', {
  fields: { to: Id, resource: v.picklist(OPEN_GOODS), eaten: v.boolean() },
  apply(state, { to, resource, eaten }) {
    changeStore(state, { [resource]: -1 });
    if (eaten) character(state, to).plate++;
    else add(character(state, to).pocket, { [resource]: 1 });
  },
  line({ to, resource, eaten }, before) {
    const name = nameOf(before, to);
    if (resource === 'medicine') return msg('{name} is handed 1 medicine from the store, in plain sight.', { name });
    return eaten
      ? msg('{name} is handed 1 food from the store, in plain sight, and eats it.', { name })
      : msg('{name} is handed 1 food from the store, in plain sight.', { name });
  },
  label({ to, resource }, before) {
    const name = nameOf(before, to);
    return resource === 'food'
      ? msg(/* Follows "Undo". */ '{name}’s food', { name })
      : msg(/* Follows "Undo". */ '{name}’s medicine', { name });
  },
});

/** Food feeds someone who has yet to eat tonight. Anything else goes into their pocket. */
export const handOver = command({
  fields: { to: Id, resource: v.picklist(OPEN_GOODS) },
  from: 'room',
  decide(step, { to, resource }) {
    const { state } = step;
    if (state.options.tokens) return checkCounted(state);
    if (state.options.closedBooks)
      return refuse('closed-books', msg('The books are closed, so this takes a private look.'));
    if (state.store[resource] === 0) return refuse('lacking', STORE_LACKS[resource]);
    if (resource === 'food' && state.store.food <= state.marked) {
      return refuse('marked', msg('Only marked rations are left, and those stay in the store.'));
    }
    const eaten = resource === 'food' && neededTonight(state, character(state, to)) > 0;
    return checkPresent(state, to) ?? checkKeeper(state) ?? step.add(handedOver({ to, resource, eaten }));
  },
});

export const searched = event('searched', {
  fields: { who: Id, by: Id },
  apply(state, { who, by }) {
    const owner = character(state, who);
    add(character(state, by).pocket, owner.pocket);
    owner.pocket = { ...NOTHING };
  },
  line({ who, by }, before, viewer) {
    const people = { name: nameOf(before, by), owner: nameOf(before, who) };
    if (viewer !== 'all') return msg('{name} empties {owner}’s pocket.', people);
    const supplies = inWords(character(before, who).pocket);
    return msg(
      /* {supplies} is, say, "2 food and 1 ammo". */ '{name} empties {owner}’s pocket, and finds {supplies}.',
      { ...people, supplies },
    );
  },
  label: ({ who }, before) => msg(/* Follows "Undo". */ 'searching {name}', { name: nameOf(before, who) }),
  cue: ({ who, by }, { after }) =>
    bannerInside(after, {
      icon: 'hand',
      words: msg('{name}’s pocket is emptied', { name: nameOf(after, who) }),
      sequel: msg('A private look shows {name} what was in it.', { name: nameOf(after, by) }),
    }),
});

export function checkSearchable(room: Room, who: string): Refusal | undefined {
  const owner = find(room, who);
  const resists = owner?.health === 'well' && !isRestrained(owner);
  return (
    checkPresent(room, who) ??
    (resists
      ? refuse('resists', msg('{name} is well and free. Restrain them first.', { name: nameOf(room, who) }))
      : undefined)
  );
}

/** It goes the same way whatever the pocket holds. Only the searcher learns that, in their next look. */
export function takePocket(step: Step<State>, who: string, by: string): Refusal | undefined {
  if (who === by) return refuse('self', msg('It takes another character to search someone.'));
  return (
    checkCounted(step.state) ??
    checkPresent(step.state, who) ??
    checkFree(step.state, by, 'search') ??
    step.add(searched({ who, by }))
  );
}

export const search = command({
  fields: { who: Id, by: Id },
  from: 'room',
  decide: (step, { who, by }) => checkSearchable(step.state, who) ?? takePocket(step, who, by),
});
