import * as v from 'valibot';
import { Id, type Message, msg, type Refusal, refuse, type Step } from '../../../engine';
import { People, WHO } from './fields';
import {
  character,
  checkFree,
  checkPresent,
  type Effort,
  find,
  idsOf,
  isRestrained,
  type Known,
  nameOf,
  namesOf,
  type Room,
  unique,
} from './people';
import { command, event, type State } from './state';

export function holdersNeeded({ health }: Known): number {
  return health === 'well' ? 2 : 1;
}

function tooWeak(name: string, effort: Effort): Message {
  return {
    hold: msg('{name} is Unwell, and too weak to hold anyone.', { name }),
    help: msg('{name} is Unwell, and too weak to help anyone out.', { name }),
    seize: msg('{name} is Unwell, and too weak to seize the store.', { name }),
  }[effort];
}

/** Holding someone and helping someone both take a well character with free hands. */
export function checkAble(room: Room, id: string, effort: Effort): Refusal | undefined {
  const weak = find(room, id)?.health === 'unwell';
  return checkFree(room, id, effort) ?? (weak ? refuse('unwell', tooWeak(nameOf(room, id), effort)) : undefined);
}

export function checkCanHold(room: Room, id: string): Refusal | undefined {
  const held = room.characters.find((person) => holdersOf(room, person).some((holder) => holder.id === id));
  return (
    checkAble(room, id, 'hold') ??
    (held &&
      refuse('holding', msg('{name} is already holding {captive}.', { name: nameOf(room, id), captive: held.name })))
  );
}

export const restrained = event('restrained', {
  fields: { who: Id, by: People },
  apply(state, { who, by }) {
    character(state, who).heldBy = by.map((id) => character(state, id).id);
  },
  line: ({ who, by }, before) =>
    msg('{name} is restrained by {holders}.', { name: nameOf(before, who), holders: namesOf(before, by) }),
  label: ({ who }, before) => msg(/* Follows "Undo". */ 'restraining {name}', { name: nameOf(before, who) }),
});

export const restrain = command({
  fields: { who: Id, by: People },
  from: 'room',
  decide(step, { who, by: named }) {
    const { state } = step;
    const by = unique(named);
    const refusal = checkPresent(state, who) ?? by.map((id) => checkCanHold(state, id)).find(Boolean);
    if (refusal) return refusal;
    const target = character(state, who);
    if (isRestrained(target))
      return refuse('restrained', msg('{name} is already restrained.', { name: nameOf(state, who) }));
    if (by.includes(who))
      return refuse('self', msg('{name} cannot be one of the holders.', { name: nameOf(state, who) }));
    if (by.length >= holdersNeeded(target)) return step.add(restrained({ who, by }));
    const { name, health } = target;
    return refuse(
      'too-few-holders',
      health === 'well'
        ? msg('It takes two well characters to restrain {name}.', { name })
        : msg('It takes one well character to restrain {name}.', { name }),
    );
  },
});

/** `healer` made the cure that broke the hold, on their own phone. */
export const released = event('released', {
  fields: { who: Id, why: v.picklist(['let-go', 'too-few', 'unseen']), healer: v.optional(Id) },
  apply(state, { who }) {
    character(state, who).heldBy = [];
  },
  secretTo: ({ healer }) => (healer === undefined ? undefined : [healer]),
  line({ who, why }, before, viewer) {
    if (why === 'unseen' && viewer !== 'all') return undefined;
    const name = nameOf(before, who);
    return why === 'let-go'
      ? msg('{name} is released.', { name })
      : msg('{name} breaks free: too few are left holding on.', { name });
  },
  label: ({ who }, before) => msg(/* Follows "Undo". */ 'releasing {name}', { name: nameOf(before, who) }),
});

export const release = command({
  fields: WHO,
  from: 'room',
  decide(step, { who }) {
    if (isRestrained(character(step.state, who))) return step.add(released({ who, why: 'let-go' }));
    return refuse('free', msg('Nobody holds {name}.', { name: nameOf(step.state, who) }));
  },
});

/** Those who took hold, and still can. */
export function holdersOf(room: Room, { heldBy }: Pick<Known, 'heldBy'>): Known[] {
  return room.characters.filter(({ id }) => heldBy.includes(id) && !checkAble(room, id, 'hold'));
}

/** Holders drop out of a hold that goes on without them. They do not rejoin it by being freed or cured. */
export const holdersLeft = event('holders-left', {
  fields: { who: Id, holders: People },
  apply(state, { who, holders }) {
    const person = character(state, who);
    person.heldBy = person.heldBy.filter((id) => !holders.includes(id));
  },
  line: ({ who, holders }, before) =>
    msg('{name} is no longer held by {holders}.', { name: nameOf(before, who), holders: namesOf(before, holders) }),
});

/** Ends the holds that have too few holders. After a private look this is `unseen`: every look must read the same. */
export function endLapsedHolds(step: Step<State>, unseen: boolean, healer?: string): void {
  const { state } = step;
  for (const person of state.characters.filter(isRestrained)) {
    const who = person.id;
    const able = idsOf(holdersOf(state, person));
    const holders = person.heldBy.filter((id) => !able.includes(id) && find(state, id));
    if (able.length < holdersNeeded(person)) step.add(released({ who, why: unseen ? 'unseen' : 'too-few', healer }));
    else if (holders.length > 0 && !unseen) step.add(holdersLeft({ who, holders }));
  }
}
