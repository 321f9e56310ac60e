import * as v from 'valibot';
import type { Draft, DraftValue } from '../../../../client/draft';
import { Id, type Message, msg } from '../../../../engine';
import { toggled } from '../../../../ui';
import { mayHaveMarked } from '../../rules/event-deck';
import { MOST_PLAYERS } from '../../rules/fields';
import { idsOf, present } from '../../rules/people';
import { type Meal, mealsOf, type RationPlan, served, shortfall } from '../../rules/rations';
import type { View } from '../../rules/view';
import type { ShelterTable } from '../table';

const EVERYONE_EATS: RationPlan = { without: [], marked: [] };

/** More than a full bunker can eat in a night. */
const NO_LIMIT = 2 * MOST_PLAYERS;

const FIELDS = {
  without: v.array(Id),
  marked: v.array(Id),
  /** "Feed nobody" was tapped. */
  fasting: v.boolean(),
  /** A tap on a name gives a marked ration. */
  givesMarked: v.boolean(),
};

export interface PlannedRations {
  /** The room's view, or under closed books that of whoever decides. */
  view: View;
  draft: Draft<DraftValue<typeof FIELDS>>;
  command: RationPlan & { type: 'ration' };
  meals: Meal[];
  /** What there is to give. Real tokens are not counted, so with them there is no limit. */
  food: number;
  marked: number;
  /** With food for fewer than half, it is quicker to tap who eats, so the night begins with nobody fed. */
  scarce: boolean;
  /** There is food, nobody gets any, and nobody has asked for that. */
  undecided: boolean;
  /** The words on the button that hands it out. */
  action: Message;
}

/** Tonight's plan, without anyone who has since died or left. Under closed books each `decider` has their own. */
export function planRations(table: ShelterTable, view: View, decider = 'room'): PlannedRations {
  const { tokens } = view.options;
  const { food = 0, marked = 0 } = tokens
    ? { food: 2 * NO_LIMIT, marked: mayHaveMarked(view) ? NO_LIMIT : 0 }
    : { food: view.store.food, marked: view.marked };
  const { night = '' } = view;
  const inside = idsOf(present(view));
  const scarce = 2 * food < served(mealsOf(view, EVERYONE_EATS)).food;
  const initial = { without: scarce ? inside : [], marked: [], fasting: false, givesMarked: false };
  const draft = table.draft({ key: `rations/${decider}`, moment: night, fields: FIELDS, initial });
  const command: PlannedRations['command'] = {
    type: 'ration',
    without: draft.value.without.filter((id) => inside.includes(id)),
    marked: draft.value.marked.filter((id) => inside.includes(id)).slice(0, marked),
  };
  const meals = mealsOf(view, command);
  const short = shortfall(meals, food, marked);
  const count = served(meals).food;
  const undecided = scarce && food > 0 && count === 0 && !draft.value.fasting;
  const handOut = short
    ? msg('{count} food short', { count: short })
    : msg('{count, plural, =0 {Hand out nothing} one {Hand out # ration} other {Hand out # rations}}', { count });
  const fed = meals.filter(({ harm }) => harm !== 'hunger').length;
  const roomsWord =
    fed === meals.length
      ? msg('Everyone ate')
      : msg(/* On a button. It counts people. */ '{fed, plural, =0 {Nobody ate} other {# of {total} ate}}', {
          fed,
          total: meals.length,
        });
  return {
    view,
    draft,
    command,
    meals,
    food,
    marked,
    scarce,
    undecided,
    action: tokens ? roomsWord : undecided ? msg('Who eats?') : handOut,
  };
}

export function toggleWithout({ without, marked }: RationPlan, id: string): RationPlan {
  return { without: toggled(without, id), marked: marked.filter((other) => other !== id) };
}

/** One more marked ration for this person, or none once they can take no more. */
export function toggleMarked(plan: RationPlan, { person, food, marked }: Meal, stock: number): RationPlan {
  const full = marked > 0 && (marked >= food || plan.marked.length >= stock);
  return {
    without: plan.without.filter((id) => id !== person.id),
    // With none left to give, the one that was given first moves here.
    marked: full ? plan.marked.filter((id) => id !== person.id) : [...plan.marked, person.id].slice(-stock),
  };
}
