import * as v from 'valibot';
import { Id, listOf, type Message, msg, type Refusal, refuse, sentences, sumOf, whole } from '../../../engine';
import { fallsUnwell, mayDie } from '../content/causes';
import { checkNothingOwed } from './ending';
import { liveCards } from './event-deck';
import { MOST_PLAYERS, People } from './fields';
import { harm } from './harm';
import { assertExists, checkKeeper, checkPresent, find, type Known, namesOf, present, type Room } from './people';
import { command, event, type State } from './state';
import { changeStore } from './supplies';
import { expireSetAside } from './ties';

/** The exceptions to "everyone eats". A name is in `marked` once for each marked ration. */
const RationPlan = v.object({ without: v.optional(People, []), marked: v.optional(listOf(Id, 2 * MOST_PLAYERS), []) });
export type RationPlan = v.InferOutput<typeof RationPlan>;

export interface Meal {
  person: Known;
  /** From the store, marked rations included. */
  food: number;
  marked: number;
  harm?: 'hunger' | 'marked';
}

/** The food that someone still needs from the store tonight. */
export function appetite({ bug, plate }: Known): number {
  return Math.max(0, (bug ? 2 : 1) - plate);
}

/** For a night on which everyone inside eats their fill. */
export const foodNeeded = (room: Room<Known>): number => sumOf(present(room), appetite);

export function rationsAreOver({ phase }: Pick<State, 'phase'>): boolean {
  return phase === 'harm' || phase === 'event' || phase === 'dawn';
}

/** Between the rations and the next day there is no meal to eat, or it would count for tomorrow. */
export function neededTonight(table: Pick<State, 'phase'>, person: Known): number {
  return rationsAreOver(table) ? 0 : appetite(person);
}

export function mealsOf(room: Room, plan: RationPlan): Meal[] {
  return present(room).map((person) => {
    const food = appetite(person);
    if (food > 0 && plan.without.includes(person.id)) return { person, food: 0, marked: 0, harm: 'hunger' };
    const marked = Math.min(food, plan.marked.filter((id) => id === person.id).length);
    return { person, food, marked, harm: marked > 0 ? 'marked' : undefined };
  });
}

export function served(meals: readonly { food: number; marked: number }[]): { food: number; marked: number } {
  return {
    food: sumOf(meals, ({ food }) => food),
    marked: sumOf(meals, ({ marked }) => marked),
  };
}

/** Whether these meals would bring on the end of the game. */
export function leaveNobodyWell(meals: readonly Meal[]): boolean {
  return meals.every((meal) => meal.harm || meal.person.health !== 'well');
}

/** How much sound food these meals lack. Marked rations only help once they are given to someone. */
export function shortfall(meals: readonly Meal[], food: number, marked: number): number {
  const wanted = served(meals);
  return Math.max(0, wanted.food - wanted.marked - (food - marked));
}

export function checkEnough(meals: readonly Meal[], food: number, marked: number): Refusal | undefined {
  const given = served(meals).marked;
  if (given > marked) {
    return refuse(
      'no-marked',
      msg('The store has {count, plural, one {# marked ration} other {# marked rations}}, not {given}.', {
        count: marked,
        given,
      }),
    );
  }
  const count = shortfall(meals, food, marked);
  if (count === 0) return undefined;
  const choice =
    given < marked ? msg('Choose who goes without, or who gets a marked ration.') : msg('Choose who goes without.');
  return refuse('short', sentences(msg('The store is {count, plural, other {# food}} short.', { count }), choice));
}

const Serving = v.object({
  who: Id,
  food: whole(0, 2),
  marked: whole(0, 2),
  harm: v.optional(v.picklist(['hunger', 'marked'])),
});

type Serving = v.InferOutput<typeof Serving>;

function whoAte({ options }: State, meals: readonly Serving[]): Message {
  const fed = meals.filter((meal) => meal.harm !== 'hunger').length;
  if (fed === 0) return msg('Nobody eats.');
  if (options.tokens) {
    return fed === meals.length
      ? msg('Everyone eats.')
      : msg('{fed, plural, one {# of {total} eats} other {# of {total} eat}}.', { fed, total: meals.length });
  }
  const count = served(meals).food;
  return fed === meals.length
    ? msg('Everyone eats: {count, plural, one {# ration} other {# rations}} from the store.', { count })
    : msg(
        '{fed, plural, one {# of {total} eats} other {# of {total} eat}}: {count, plural, one {# ration} other {# rations}} from the store.',
        { fed, total: meals.length, count },
      );
}

/** A sentence for each group that came to the same harm in the same way. */
function whoSuffered(before: State, meals: readonly Serving[]): Message[] {
  return (['hunger', 'marked'] as const).flatMap((cause) =>
    (['well', 'unwell'] as const).flatMap((health) => {
      const ids = meals
        .filter(({ who, harm: by }) => by === cause && find(before, who)?.health === health)
        .map(({ who }) => who);
      if (ids.length === 0) return [];
      return (health === 'well' ? fallsUnwell : mayDie)(cause, namesOf(before, ids), ids.length);
    }),
  );
}

export const rationed = event('rationed', {
  fields: { meals: listOf(Serving, MOST_PLAYERS) },
  apply(state, { meals }) {
    const { food, marked } = served(meals);
    state.marked = Math.max(0, state.marked - marked);
    changeStore(state, { food: -food });
    assertExists(state, ...meals.map(({ who }) => who));
    for (const person of state.characters) {
      Object.assign(person, { bug: false, plate: 0, body: false });
      if (person.overruledDeath) person.overruledDeath.body = false;
    }
    expireSetAside(state);
    state.supper = {
      fed: meals.filter((meal) => meal.harm !== 'hunger').length,
      harmed: meals.flatMap(({ who, harm: cause }) => (cause ? [{ who, cause }] : [])),
    };
    state.phase = liveCards(state).length > 0 ? 'harm' : 'dawn';
  },
  line: ({ meals }, before) => sentences(whoAte(before, meals), ...whoSuffered(before, meals)),
  label: () => msg(/* Follows "Undo". */ 'the rations'),
});

export const ration = command({
  fields: RationPlan.entries,
  from: 'room',
  decide(step, plan) {
    const { state } = step;
    if (state.phase !== 'rations')
      return refuse('not-now', msg('Rations are handed out once a night, after the siren.'));
    const meals = mealsOf(state, plan);
    // With real tokens the food may have come from anywhere, so the room's word on who ate is enough.
    const { tokens } = state.options;
    const refusal =
      checkNothingOwed(state) ??
      (tokens ? undefined : checkKeeper(state)) ??
      checkPresent(state, ...plan.without, ...plan.marked) ??
      (tokens ? undefined : checkEnough(meals, state.store.food, state.marked));
    if (refusal) return refusal;
    step.add(rationed({ meals: meals.map(({ person, ...meal }) => ({ who: person.id, ...meal })) }));
    for (const meal of meals) if (meal.harm) harm(step, meal.person, meal.harm);
    return undefined;
  },
});
