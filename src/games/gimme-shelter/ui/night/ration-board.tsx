import { Ban, Biohazard, Skull, Soup } from 'lucide-preact';
import type { VNode } from 'preact';
import { isolate } from '../../../../engine';
import { Button, Choice, Pressable, translate } from '../../../../ui';
import { checkKeeper, idsOf, isRestrained, namesOf, present } from '../../rules/people';
import { appetite, checkEnough, leaveNobodyWell, type Meal, served, shortfall } from '../../rules/rations';
import type { Person, View } from '../../rules/view';
import { crowdOf, TileName } from '../bunker/people-grid';
import { Controller } from '../bunker/power-bar';
import { NightTrail } from './night-trail';
import { type PlannedRations, toggleMarked, toggleWithout } from './ration-plan';

function outcomeOf({ person, harm }: Meal): 'eats' | 'sickens' | 'dies' {
  if (!harm) return 'eats';
  return person.health === 'well' ? 'sickens' : 'dies';
}

function mealInWords(meal: Meal): string {
  const { person, food, marked } = meal;
  const outcome = outcomeOf(meal);
  if (outcome !== 'eats') {
    const dies = outcome === 'dies';
    if (marked > 0) return `${marked} marked: will ${dies ? 'die' : 'fall Unwell'}`;
    return dies ? 'Unwell: will die' : 'Will fall Unwell';
  }
  const own = food === 0 ? 'Has eaten' : 'Eats 1 more';
  const eats = person.plate > 0 ? own : food > 1 ? 'Eats 2' : 'Eats';
  return [eats, person.health === 'unwell' && 'Unwell', isRestrained(person) && 'Restrained']
    .filter(Boolean)
    .join(' · ');
}

function Plate({ meal, onPress }: { meal: Meal; onPress(): void }): VNode {
  const { person, marked } = meal;
  const outcome = outcomeOf(meal);
  const Icon = { eats: Soup, sickens: marked ? Biohazard : Ban, dies: Skull }[outcome];
  const fed =
    appetite(person) === 0 ? `${isolate(person.name)} has eaten, and needs nothing from the store.` : undefined;
  return (
    <Pressable class="choice gs-plate" data-outcome={outcome} blocked={fed} onPress={onPress}>
      <span class="choice-words">
        <TileName name={person.name} /> <small>{mealInWords(meal)}</small>
      </span>
      <Icon />
    </Pressable>
  );
}

function absentees(view: View): string {
  const named = (word: string, people: Person[]): string =>
    people.length ? `${word}: ${namesOf(view, idsOf(people), 3)}.` : '';
  const dead = view.characters.filter(({ health }) => health === 'dead');
  const outside = view.characters.filter((person) => person.left && !dead.includes(person));
  return `${named('Outside', outside)} ${named('Dead', dead)}`;
}

function columnsFor(mouths: number): number {
  // A handful have tall plates, which fit in one row only.
  if (crowdOf(mouths) === 'handful') return Math.max(2, mouths);
  return Math.min(5, Math.ceil(Math.sqrt(mouths * 1.1)));
}

export function RationBoard({ view, draft, command: plan, meals, food, marked, scarce }: PlannedRations): VNode {
  const givesMarked = draft.value.givesMarked && marked > 0;
  const need = present(view).reduce((sum, person) => sum + appetite(person), 0);
  const short = shortfall(meals, food, marked);
  const left = food - served(meals).food;
  const excepted = !scarce && plan.without.length + plan.marked.length > 0;
  const picksEaters = scarce || plan.without.length === meals.length;
  const tapping = picksEaters ? 'Tap who eats' : 'Tap who goes without';
  const reset = (): void =>
    draft.set({ without: excepted ? [] : idsOf(present(view)), marked: [], fasting: !excepted });
  const toggle = (meal: Meal): void =>
    draft.set(givesMarked ? toggleMarked(plan, meal, marked) : toggleWithout(plan, meal.person.id));
  return (
    <>
      <div class="row gs-dilemma">
        <div>
          <NightTrail view={view} />
          <h2 class="sign">
            <span class="accent">
              <span class="figure">{food}</span> food.
            </span>{' '}
            <span>
              <span class="figure">{meals.length}</span> {meals.length === 1 ? 'mouth' : 'mouths'}.
            </span>
          </h2>
        </div>
        <div class="gs-ledger">
          <p class="row">
            <Controller view={view} />
          </p>
          <p class={short ? 'harm' : 'muted'}>
            {marked > 0 && `${marked} of it marked · `}
            {need !== meals.length && `Feeding all takes ${need} · `}
            {short ? <b>{short} short</b> : `${left || 'No'} food left after tonight`}
          </p>
        </div>
      </div>
      <div class="row gs-spread gs-ration-tools">
        {marked > 0 ? (
          <fieldset class="row" aria-label="What a tap on a name does">
            <Choice
              chosen={!givesMarked}
              lead={picksEaters ? <Soup /> : <Ban />}
              onPress={() => draft.set({ givesMarked: false })}
            >
              {tapping}
            </Choice>
            <Choice chosen={givesMarked} lead={<Biohazard />} onPress={() => draft.set({ givesMarked: true })}>
              Tap who eats the {marked} marked
            </Choice>
          </fieldset>
        ) : (
          <p class="one-line">
            <b>{food ? `${tapping}.` : 'The store has no food.'}</b> <small class="muted">{absentees(view)}</small>
          </p>
        )}
        <Button onPress={reset}> {excepted ? 'Feed everyone' : 'Feed nobody'}</Button>
      </div>
      <fieldset
        class="tiles scrolls gs-plates"
        aria-label="Who eats"
        data-crowd={crowdOf(meals.length)}
        style={{ '--columns': columnsFor(meals.length) }}
      >
        {meals.map((meal) => (
          <Plate key={meal.person.id} meal={meal} onPress={() => toggle(meal)} />
        ))}
      </fieldset>
    </>
  );
}

export function Consequences({ view, meals, food, marked, undecided }: PlannedRations): VNode {
  const named = (outcome: string): string =>
    namesOf(view, idsOf(meals.filter((meal) => outcomeOf(meal) === outcome).map(({ person }) => person)), 3);
  const [sicken, die] = [named('sickens'), named('dies')];
  const hungry = meals.some(({ harm }) => harm === 'hunger') && !view.options.closedBooks;
  const warning = leaveNobodyWell(meals)
    ? 'With nobody well, the game ends.'
    : hungry && 'Hiding food? Tap “Own food” first.';
  const held = checkKeeper(view)?.reason;
  const harms = !held && !undecided && Boolean(sicken || die);
  const otherwise = undecided
    ? 'There is food for fewer than half. Whoever goes without is harmed.'
    : (checkEnough(meals, food, marked)?.reason ?? 'There is enough. Everyone eats.');
  return (
    <div class="gs-consequences" role="status">
      {!harms && <p class={held && 'harm'}>{translate(held ?? otherwise)}</p>}
      {harms && sicken && (
        <p>
          <b>{sicken}</b> will fall Unwell. {!die && warning}
        </p>
      )}
      {harms && die && (
        <p class="harm">
          <b>{die}</b> will die, if the room confirms it. {warning}
        </p>
      )}
    </div>
  );
}
