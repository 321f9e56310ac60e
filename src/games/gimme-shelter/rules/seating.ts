import * as v from 'valibot';
import { FreeText, Id, listOf, msg, type Refusal, refuse, type Step, Text, tidy } from '../../../engine';
import { LONGEST_LIST, MOST_PLAYERS, Name, ROSTER, WHO } from './fields';
import { whenOf } from './moments';
import { character, checkPresent, find, letterOrder, nameOf, newCharacter } from './people';
import { STORE } from './pockets';
import { ruleControl } from './rulings';
import { rulePlace } from './standing';
import { command, event, type State } from './state';
import { add, inWords, NOTHING } from './supplies';
import { checkCounted } from './tokens';

function ensureFamily(state: State, family: string): void {
  if (state.families.some(({ id }) => id === family)) return;
  state.families.push({ id: family, relationship: '', tie: '', attitude: '' });
}

export const renamed = event('renamed', {
  fields: { who: Id, name: Name },
  apply(state, { who, name }) {
    character(state, who).name = name;
  },
  line: ({ who, name }, before) =>
    msg('Table ruling: {oldName} is now called {name}.', { oldName: nameOf(before, who), name }),
  label: ({ who }, before) => msg(/* Follows "Undo". */ 'renaming {name}', { name: nameOf(before, who) }),
});

export const rename = command({
  fields: { who: Id, name: FreeText },
  from: 'room',
  decide(step, { who, name }) {
    if (tidy(name) === find(step.state, who)?.name) return undefined;
    return ROSTER.checkRename(step.state.characters, who, name) ?? step.add(renamed({ who, name: tidy(name) }));
  },
});

export const traitsSet = event('traits-set', {
  fields: { who: Id, traits: listOf(Text, MOST_PLAYERS) },
  apply(state, { who, traits }) {
    character(state, who).traits = [...traits];
  },
  line: ({ who }, before) => msg('{name}’s traits are changed.', { name: nameOf(before, who) }),
  label: ({ who }, before) => msg(/* Follows "Undo". */ 'changing {name}’s traits', { name: nameOf(before, who) }),
});

export const Traits = listOf(FreeText, LONGEST_LIST);

export const setTraits = command({
  fields: { who: Id, traits: Traits },
  from: ({ who }) => who,
  decide: (step, { who, traits }) => step.add(traitsSet({ who, traits: traits.map(tidy).filter(Boolean) })),
});

export const joined = event('joined', {
  fields: { who: Id, name: Name, family: Id },
  apply(state, { who, name, family }) {
    if (find(state, who) || state.characters.length >= MOST_PLAYERS) throw new Error('it has no seat for a player');
    ensureFamily(state, family);
    state.characters.push(newCharacter(who, name, family));
    state.seats++;
  },
  line: ({ name }) => msg('Table ruling: {name} joins the game.', { name }),
  label: ({ name }) => msg(/* Follows "Undo". */ 'adding {name}', { name }),
});

/** Without a `family`, as a family of one. */
export const addPlayer = command({
  fields: { name: FreeText, family: v.optional(Id) },
  from: 'room',
  decide(step, { name, family }) {
    const { state } = step;
    if (state.ended) return refuse('over', msg('The door is open and the game has ended, so nobody can join it.'));
    if (family !== undefined && !state.families.some(({ id }) => id === family)) {
      return refuse('families', msg('There is no such family in this game.'));
    }
    const who = `p${state.seats + 1}`;
    return (
      ROSTER.checkJoin(state.characters, name) ??
      step.add(joined({ who, name: tidy(name), family: family ?? `f-${who}` }))
    );
  },
});

export const pocketRuled = event('pocket-ruled', {
  fields: { who: Id, to: Id },
  apply(state, { who, to }) {
    const owner = character(state, who);
    add(to === STORE ? state.store : character(state, to).pocket, owner.pocket);
    owner.pocket = { ...NOTHING };
  },
  line({ who, to }, before, viewer) {
    const name = nameOf(before, who);
    const supplies = inWords(character(before, who).pocket);
    if (to === STORE) {
      return viewer === 'all'
        ? msg(
            /* {supplies} is, say, "2 food and 1 ammo". */ 'Table ruling: {name}’s pocket goes to the store ({supplies}).',
            { name, supplies },
          )
        : msg('Table ruling: {name}’s pocket goes to the store.', { name });
    }
    const heir = nameOf(before, to);
    return viewer === 'all'
      ? msg(
          /* {supplies} is, say, "2 food and 1 ammo". */ 'Table ruling: {name}’s pocket goes to {heir} ({supplies}).',
          { name, heir, supplies },
        )
      : msg('Table ruling: {name}’s pocket goes to {heir}.', { name, heir });
  },
  label: () => msg(/* Follows "Undo". */ 'the table ruling'),
});

/** To `STORE` or to another character. It goes the same way whatever the pocket holds. */
export function passPocket(step: Step<State>, who: string, to: string): Refusal | undefined {
  if (to === who) return refuse('same-place', msg('It is already there.'));
  return (
    checkCounted(step.state) ??
    (to === STORE ? undefined : checkPresent(step.state, to)) ??
    step.add(pocketRuled({ who, to }))
  );
}

export const unseated = event('unseated', {
  fields: WHO,
  apply(state, { who }) {
    const { family } = character(state, who);
    if (who === state.prepper) throw new Error('it removes the Prepper');
    state.characters = state.characters.filter(({ id }) => id !== who);
    if (!state.characters.some((other) => other.family === family)) {
      // The last letter is free again, and any other leaves a gap.
      const order = letterOrder(state);
      if (order.at(-1) !== family) state.lettered = order;
      else state.lettered &&= state.lettered.filter((id) => id !== family);
      state.families = state.families.filter(({ id }) => id !== family);
    }
    if (state.card) state.card.lots = state.card.lots.filter((id) => id !== who);
    if (state.supper) state.supper.harmed = state.supper.harmed.filter((harmed) => harmed.who !== who);
  },
  line: ({ who }, before) => msg('Table ruling: {name} is no longer in the game.', { name: nameOf(before, who) }),
  label: ({ who }, before) => msg(/* Follows "Undo". */ 'removing {name}', { name: nameOf(before, who) }),
});

const Removal = v.object({
  who: Id,
  /** The character goes outside, and has a fate. Otherwise they are struck from the game. */
  walksOut: v.optional(v.boolean()),
  /** Without it, the pocket goes with them, unseen. */
  pocketTo: v.optional(Id),
  /** Who takes over if they control the store. Without it, the vote. */
  storeTo: v.optional(Id),
});
export type Removal = v.InferOutput<typeof Removal>;

function checkRemovable(state: State, who: string): Refusal | undefined {
  if (who === state.prepper)
    return refuse('prepper', msg('The game needs its Prepper. Give the part to another first.'));
  return ROSTER.checkLeave(state.characters, who);
}

export const removePlayer = command({
  fields: Removal.entries,
  from: 'room',
  decide(step, { who, walksOut, pocketTo, storeTo }, world) {
    const { state } = step;
    return (
      (walksOut ? checkPresent(state, who) : checkRemovable(state, who)) ??
      (pocketTo === undefined ? undefined : passPocket(step, who, pocketTo)) ??
      (walksOut ? rulePlace.decide(step, { who, inside: false, when: whenOf(state) }, world) : undefined) ??
      (state.control.who === who ? ruleControl.decide(step, { who: storeTo }, world) : undefined) ??
      (walksOut ? undefined : step.add(unseated({ who })))
    );
  },
});

/** The old Prepper becomes a guest, in the family of the new one. */
export const prepperRecast = event('prepper-recast', {
  fields: { who: Id, takesStore: v.boolean() },
  apply(state, { who, takesStore }) {
    const heir = character(state, who);
    character(state, state.prepper).family = heir.family;
    heir.family = undefined;
    state.prepper = who;
    if (takesStore) state.control = { by: 'prepper', who };
  },
  line: ({ who }, before) => msg('Table ruling: {name} is now the Prepper.', { name: nameOf(before, who) }),
  label: () => msg(/* Follows "Undo". */ 'the new Prepper'),
});

export const recastPrepper = command({
  fields: WHO,
  from: 'room',
  decide(step, { who }) {
    const { control, prepper } = step.state;
    // The new Prepper gets the store only if the old one had it for being the Prepper, not by a vote or by force.
    const takesStore = control.by === 'prepper' && control.who === prepper && !checkPresent(step.state, who);
    return who === prepper ? undefined : step.add(prepperRecast({ who, takesStore }));
  },
});
