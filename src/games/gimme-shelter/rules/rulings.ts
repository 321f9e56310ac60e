import * as v from 'valibot';
import { Id, type Message, msg, refuse } from '../../../engine';
import { Amount, Change, Day, type Moment, People } from './fields';
import { momentOf, whenOf } from './moments';
import { character, checkPresent, nameOf } from './people';
import { STORE } from './pockets';
import { controlPassed } from './power';
import { deathRuled, placeRuled } from './standing';
import { command, event } from './state';
import { add, booksOpenTo, changeInWords, changeStore, isNothing, withinReach } from './supplies';
import { checkCounted } from './tokens';

const label = (): Message => msg(/* Follows "Undo". */ 'the table ruling');
const UNCHANGED = refuse('unchanged', msg('That would change nothing.'));

export const suppliesRuled = event('supplies-ruled', {
  fields: { holder: Id, change: Change },
  apply(state, { holder, change }) {
    if (holder === STORE) changeStore(state, change);
    else add(character(state, holder).pocket, change);
  },
  line({ holder, change }, before, viewer) {
    const open = holder === STORE && booksOpenTo(before, viewer) ? { ...change, ammo: 0 } : undefined;
    const told = viewer === 'all' ? change : open;
    const shown = told && !isNothing(told) && changeInWords(told);
    if (holder === STORE) {
      return shown
        ? msg(/* {change} is a list such as "+1 food, −2 ammo". */ 'Table ruling: the store is corrected ({change}).', {
            change: shown,
          })
        : msg('Table ruling: the store is corrected.');
    }
    const name = nameOf(before, holder);
    return shown
      ? msg(
          /* {change} is a list such as "+1 food, −2 ammo". */ 'Table ruling: {name}’s pocket is corrected ({change}).',
          { name, change: shown },
        )
      : msg('Table ruling: {name}’s pocket is corrected.', { name });
  },
  label,
});

/** A change rather than a count, so that a hidden supply is corrected unseen. A loss stops at 0, and never refuses. */
export const ruleSupplies = command({
  fields: { holder: Id, change: Change },
  from: 'room',
  decide(step, { holder, change }) {
    const held = holder === STORE ? step.state.store : character(step.state, holder).pocket;
    if (isNothing(change)) return UNCHANGED;
    return checkCounted(step.state) ?? step.add(suppliesRuled({ holder, change: withinReach(held, change) }));
  },
});

export const markedRuled = event('marked-ruled', {
  fields: { marked: Amount },
  apply(state, { marked }) {
    state.marked = Math.min(marked, state.store.food);
  },
  line: ({ marked }) =>
    msg('Table ruling: {count, plural, other {up to # of the store’s food is marked}}.', { count: marked }),
  label,
});

export const ruleMarked = command({
  fields: { marked: Amount },
  from: 'room',
  decide: (step, ruling) => checkCounted(step.state) ?? step.add(markedRuled(ruling)),
});

export const appetiteRuled = event('appetite-ruled', {
  fields: { who: Id, bug: v.boolean() },
  apply(state, { who, bug }) {
    character(state, who).bug = bug;
  },
  line: ({ who, bug }, before) =>
    msg('Table ruling: {name} needs {count, plural, other {# food}} at the next rationing.', {
      name: nameOf(before, who),
      count: bug ? 2 : 1,
    }),
  label,
});

export const ruleAppetite = command({
  fields: { who: Id, bug: v.boolean() },
  from: 'room',
  decide: (step, { who, bug }) =>
    character(step.state, who).bug === bug ? undefined : step.add(appetiteRuled({ who, bug })),
});

/** Without `who`, the vote gets the store. */
export const ruleControl = command({
  fields: { who: v.optional(Id) },
  from: 'room',
  decide(step, { who }) {
    const { control, overruledControl } = step.state;
    if (who === control.who) return undefined;
    const before = overruledControl?.who === who ? overruledControl?.by : undefined;
    const refusal = who === undefined ? undefined : checkPresent(step.state, who);
    return refusal ?? step.add(controlPassed({ by: 'ruling', who, before }));
  },
});

export const dayRuled = event('day-ruled', {
  fields: { day: Day },
  apply(state, { day }) {
    state.daysPassed = Math.max(0, state.daysPassed + day - state.day);
    state.day = day;
  },
  line: ({ day }) => msg('Table ruling: this is day {day}.', { day }),
  label,
});

/** The exits and deaths of those `moved` were counted by the wrong day too, and shift with it. */
export const ruleDay = command({
  fields: { day: Day, moved: v.optional(People, []) },
  from: 'room',
  decide(step, { day, moved }) {
    const { characters, day: today } = step.state;
    if (day === today) return UNCHANGED;
    const shifted = <Fact extends Moment>(fact: Fact): Fact => ({
      ...fact,
      ...momentOf({ ...whenOf(fact), day: Math.max(1, fact.day + day - today) }),
    });
    step.add(dayRuled({ day }));
    for (const { id: who, left, died, body } of characters.filter(({ id }) => moved.includes(id))) {
      if (left) step.add(placeRuled({ who, left: shifted(left) }));
      if (died) step.add(deathRuled({ who, died: shifted(died), body }));
    }
    return undefined;
  },
});
