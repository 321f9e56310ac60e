/** Rulings on whether someone is well, alive and inside. Each sets that one fact, with its day. */

import * as v from 'valibot';
import { Id, type Message, msg, type Refusal, refuse } from '../../../engine';
import { Death, Departure, Health, type Moment } from './fields';
import { compareMoments, momentInWords, momentOf, When } from './moments';
import { character, type Known, nameOf } from './people';
import { rationsAreOver } from './rations';
import { command, event, type State } from './state';

const label = (): Message => msg(/* Follows "Undo". */ 'the table ruling');

/** The exit to use when a ruling gives no day: the recorded one, else one that a ruling cancelled, else now. */
export function presumedExit({ day, daysPassed }: Moment, person: Known): Departure {
  return person.left ?? person.overruledExit ?? { day, daysPassed, how: 'ruling' };
}

export function presumedDeath({ day, daysPassed }: Moment, person: Known): Death {
  return person.died ?? person.overruledDeath?.died ?? { day, daysPassed, cause: 'ruling' };
}

function checkPast(state: State, when: When | undefined): Refusal | undefined {
  if (!when || compareMoments(momentOf(when), state) <= 0) return undefined;
  return refuse(
    'no-such-day',
    msg(/* {moment} is "day 3" or "night 3". */ 'Choose a time from day 1 to {moment}, which is now.', {
      moment: momentInWords(state),
    }),
  );
}

export function healthLine(name: string, health: Health): Message {
  return {
    well: msg('Table ruling: {name} is well.', { name }),
    unwell: msg('Table ruling: {name} is Unwell.', { name }),
    dead: msg('Table ruling: {name} is dead.', { name }),
  }[health];
}

/** Without `left`, they are inside. */
export const placeRuled = event('place-ruled', {
  fields: { who: Id, left: v.optional(Departure) },
  apply(state, { who, left }) {
    const person = character(state, who);
    const justRuled = person.left?.how === 'ruling' && compareMoments(person.left, state) === 0;
    person.overruledExit = left || justRuled ? undefined : person.left;
    person.left = left && { ...left };
  },
  line({ who, left }, before) {
    const name = nameOf(before, who);
    if (!left) return msg('Table ruling: {name} is inside.', { name });
    if (compareMoments(left, before) === 0) return msg('Table ruling: {name} is outside.', { name });
    return msg(/* {moment} is "day 3" or "night 3". */ 'Table ruling: {name} is outside, since {moment}.', {
      name,
      moment: momentInWords(left),
    });
  },
  label,
});

export const rulePlace = command({
  fields: { who: Id, inside: v.boolean(), when: v.optional(When) },
  from: 'room',
  decide(step, { who, inside, when }) {
    const { state } = step;
    const person = character(state, who);
    if (inside) return person.left ? step.add(placeRuled({ who })) : undefined;
    const left = { ...presumedExit(state, person), ...(when && momentOf(when)) };
    const known = person.left && compareMoments(person.left, left) === 0;
    return checkPast(state, when) ?? (known ? undefined : step.add(placeRuled({ who, left })));
  },
});

export const deathRuled = event('death-ruled', {
  fields: { who: Id, died: Death, body: v.boolean() },
  apply(state, { who, died, body }) {
    const person = character(state, who);
    person.overruledDeath = person.died && { died: person.died, body: person.body };
    Object.assign(person, { health: 'dead', died: { ...died }, body });
  },
  line({ who, died }, before) {
    const name = nameOf(before, who);
    if (compareMoments(died, before) === 0) return healthLine(name, 'dead');
    return msg(/* {moment} is "day 3" or "night 3". */ 'Table ruling: {name} is dead, since {moment}.', {
      name,
      moment: momentInWords(died),
    });
  },
  label,
});

export const lifeRuled = event('life-ruled', {
  fields: { who: Id, health: v.picklist(['well', 'unwell']) },
  apply(state, { who, health }) {
    const person = character(state, who);
    const { died, body } = person;
    const justRuled = died?.cause === 'ruling' && compareMoments(died, state) === 0 && body === state.options.bodies;
    if (died) person.overruledDeath = justRuled ? undefined : { died, body };
    Object.assign(person, { health, died: undefined, body: false });
  },
  line: ({ who, health }, before) => healthLine(nameOf(before, who), health),
  label,
});

/** A body keeps until the first rationing after the death is over. */
function leavesBody(state: State, person: Known, died: Death): boolean {
  const known = person.overruledDeath;
  if (known && compareMoments(known.died, died) === 0) return known.body;
  const keeps = rationsAreOver(state) ? died.daysPassed === state.day : died.daysPassed >= state.day - 1;
  return keeps && (person.died ? person.body : state.options.bodies);
}

export const ruleHealth = command({
  fields: { who: Id, health: Health, when: v.optional(When) },
  from: 'room',
  decide(step, { who, health, when }) {
    const { state } = step;
    const person = character(state, who);
    if (health !== 'dead') return person.health === health ? undefined : step.add(lifeRuled({ who, health }));
    const died = { ...presumedDeath(state, person), ...(when && momentOf(when)) };
    const known = person.died && compareMoments(person.died, died) === 0;
    const body = leavesBody(state, person, died);
    return checkPast(state, when) ?? (known ? undefined : step.add(deathRuled({ who, died, body })));
  },
});
