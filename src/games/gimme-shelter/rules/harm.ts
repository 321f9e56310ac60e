import * as v from 'valibot';
import { type Cue, Id, msg, type Refusal, refuse, type Step, sentences } from '../../../engine';
import { deathLine, fallsUnwell, mayDie } from '../content/causes';
import { Amount, Cause, People, WHO } from './fields';
import {
  character,
  checkKeeper,
  checkPresent,
  clearInsideState,
  find,
  type Known,
  nameOf,
  namesOf,
  type Room,
  unique,
} from './people';
import { keepPill } from './pill';
import { type Character, command, event, type State } from './state';
import { changeStore, emptyPocket, inWords, isNothing, NOTHING } from './supplies';
import { moveTokens } from './tokens';

export const BODY_FOOD = 2;

/** The `rationed` event reports these harms itself, for everyone in one line. */
const reportedByRations = (cause: Cause): boolean => cause === 'hunger' || cause === 'marked';

export const fellUnwell = event('fell-unwell', {
  fields: { who: Id, cause: Cause },
  apply(state, { who }) {
    character(state, who).health = 'unwell';
  },
  line: ({ who, cause }, before) => (reportedByRations(cause) ? undefined : fallsUnwell(cause, nameOf(before, who))),
});

export const deathProposed = event('death-proposed', {
  fields: { who: Id, cause: Cause },
  apply(state, { who, cause }) {
    cancelDeath(state, character(state, who).id);
    state.dying.push({ who, cause });
  },
  line: ({ who, cause }, before) => (reportedByRations(cause) ? undefined : mayDie(cause, nameOf(before, who))),
});

/** Harm sickens the well. It kills the Unwell, but only the room may confirm that. */
export function harm(step: Step<State>, { id: who, health }: Known, cause: Cause): undefined {
  step.add(health === 'well' ? fellUnwell({ who, cause }) : deathProposed({ who, cause }));
}

export function cancelDeath(state: State, id: string): void {
  state.dying = state.dying.filter(({ who }) => who !== id);
}

export function kill(state: State, person: Character, cause: Cause): void {
  clearInsideState(state, person);
  Object.assign(person, { health: 'dead', died: { day: state.day, daysPassed: state.daysPassed, cause } });
  if (person.left) return;
  person.body = state.options.bodies;
  emptyPocket(state, person);
}

export function cure(state: State, person: Character): void {
  person.health = 'well';
  cancelDeath(state, person.id);
  keepPill(state, person.id);
}

export const died = event('died', {
  fields: { who: Id, cause: Cause },
  apply: (state, { who, cause }) => kill(state, character(state, who), cause),
  line({ who, cause }, before, viewer) {
    const { pocket } = character(before, who);
    const name = nameOf(before, who);
    const death = deathLine(cause, name);
    if (before.options.tokens) return sentences(death, msg('Any tokens that {name} held go to the store.', { name }));
    if (viewer !== 'all') return sentences(death, msg('The store gets whatever was in {name}’s pocket.', { name }));
    if (isNothing(pocket)) return death;
    return sentences(
      death,
      msg(/* {supplies} is, say, "2 food and 1 ammo". */ 'The store gets {supplies} from {name}’s pocket.', {
        name,
        supplies: inWords(pocket),
      }),
    );
  },
  label: ({ who }, before) =>
    before.dying.length > 1
      ? msg(/* Follows "Undo". The room let the dying die. */ 'the verdict')
      : msg(/* Follows "Undo". */ '{name}’s death', { name: nameOf(before, who) }),
  cue(_, { after, events }): Cue {
    const dead = events.flatMap((event) => (died.is(event) ? event.who : []));
    const words = msg('{count, plural, one {{names} is} other {{names} are}} dead', {
      names: namesOf(after, dead, 4),
      count: dead.length,
    });
    const sequel = after.options.tokens ? msg('Their tokens go to the store.') : undefined;
    return { sound: 'knell', rank: 2, banner: { icon: 'skull', words, sequel, grave: true } };
  },
});

export const spared = event('spared', {
  fields: WHO,
  apply: (state, { who }) => cancelDeath(state, character(state, who).id),
  line: ({ who }, before) => msg('The room spares {name}, who stays Unwell.', { name: nameOf(before, who) }),
  label: ({ who }, before) =>
    before.dying.length > 1
      ? msg(/* Follows "Undo". The room spared the dying. */ 'the mercy')
      : msg(/* Follows "Undo". */ 'sparing {name}', { name: nameOf(before, who) }),
});

export const judge = command({
  fields: { who: People, dies: v.boolean() },
  from: 'room',
  decide(step, { who, dies }) {
    const judged = step.state.dying.filter((harmed) => who.includes(harmed.who));
    if (judged.length === 0 || judged.length < unique(who).length) {
      return refuse('not-dying', msg('Only someone who was harmed while Unwell can die or be spared.'));
    }
    return step.add(...judged.map((harmed) => (dies ? died(harmed) : spared({ who: harmed.who }))));
  },
});

export const treated = event('treated', {
  fields: WHO,
  apply(state, { who }) {
    cure(state, character(state, who));
    changeStore(state, { medicine: -1 });
  },
  line: ({ who }, before) =>
    before.options.tokens
      ? msg('{name} is given medicine, and is well again.', { name: nameOf(before, who) })
      : msg('{name} takes medicine from the store, and is well again.', { name: nameOf(before, who) }),
  label: ({ who }, before) => msg(/* Follows "Undo". */ 'treating {name}', { name: nameOf(before, who) }),
});

export function checkCurable(room: Room, who: string): Refusal | undefined {
  const well = find(room, who)?.health === 'well';
  return (
    checkPresent(room, who) ??
    (well ? refuse('well', msg('{name} needs no medicine.', { name: nameOf(room, who) })) : undefined)
  );
}

export const treat = command({
  fields: WHO,
  from: 'room',
  decide(step, { who }) {
    const { state } = step;
    if (state.options.tokens) return checkCurable(state, who) ?? step.add(treated({ who }));
    const refusal = checkCurable(state, who) ?? checkKeeper(state);
    if (refusal) return refusal;
    // This is checked first, because "the store has no medicine" would give a secret away.
    if (state.options.closedBooks) {
      return refuse('closed-books', msg('The books are closed, so the store’s medicine is given in a private look.'));
    }
    return state.store.medicine > 0
      ? step.add(treated({ who }))
      : refuse('no-medicine', msg('The store has no medicine.'));
  },
});

export const bodyUsed = event('body-used', {
  fields: { who: Id, food: Amount },
  apply(state, { who, food }) {
    character(state, who).body = false;
    changeStore(state, { food });
  },
  line: ({ who, food }, before) =>
    msg('{name}’s body adds {count, plural, other {# food}} to the store.', { name: nameOf(before, who), count: food }),
  label: ({ who }, before) => msg(/* Follows "Undo". */ 'using {name}’s body', { name: nameOf(before, who) }),
  cue: ({ food }, { after }) => (after.options.tokens ? moveTokens({ ...NOTHING, food }) : undefined),
});

export function hasBody({ body, left }: Known): boolean {
  return body && !left;
}

export const takeBody = command({
  fields: WHO,
  from: 'room',
  decide(step, { who }) {
    const person = character(step.state, who);
    if (!step.state.options.bodies) return refuse('no-bodies', msg('In this game the dead are left in peace.'));
    if (person.health !== 'dead') return refuse('alive', msg('{name} is alive.', { name: nameOf(step.state, who) }));
    return hasBody(person)
      ? step.add(bodyUsed({ who, food: BODY_FOOD }))
      : refuse('too-late', msg('It is too late for that.'));
  },
});
