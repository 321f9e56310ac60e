import { Ban, Biohazard, Skull, Soup } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { msg, type Values } from '../../../../engine';
import { Button, Choice, Pressable, rich, t, translate } from '../../../../ui';
import { checkKeeper, idsOf, isRestrained, namesOf, present } from '../../rules/people';
import { appetite, checkEnough, leaveNobodyWell, type Meal, served, shortfall } from '../../rules/rations';
import type { Person, View } from '../../rules/view';
import { FamilyGrid, TileName } from '../bunker/people-grid';
import { Controller } from '../bunker/power-bar';
import { Tags, tagsOf } from '../bunker/tags';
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
    if (marked === 0) return dies ? t('Unwell: will die') : t('Will fall Unwell');
    return dies
      ? t(/* Under the name of someone who eats marked rations. */ '{count} marked: will die', { count: marked })
      : t(/* Under the name of someone who eats marked rations. */ '{count} marked: will fall Unwell', {
          count: marked,
        });
  }
  const own = food === 0 ? t('Has eaten') : t('Eats 1 more');
  const eats = person.plate > 0 ? own : food > 1 ? t('Eats 2') : t(/* Under a name: gets a ration tonight. */ 'Eats');
  return [eats, person.health === 'unwell' && t('Unwell'), isRestrained(person) && t('Restrained')]
    .filter(Boolean)
    .join(' · ');
}

function Plate({ meal, onPress }: { meal: Meal; onPress(): void }): VNode {
  const { person, marked } = meal;
  const outcome = outcomeOf(meal);
  const Icon = { eats: Soup, sickens: marked ? Biohazard : Ban, dies: Skull }[outcome];
  const fed =
    appetite(person) === 0
      ? msg('{name} has eaten, and needs nothing from the store.', { name: person.name })
      : undefined;
  return (
    <Pressable class="choice gs-plate" data-outcome={outcome} blocked={fed} onPress={onPress}>
      <span class="choice-words">
        <TileName name={person.name} /> <small>{mealInWords(meal)}</small>
      </span>
      <Icon />
    </Pressable>
  );
}

/** Keeps the place of someone who is dead or outside, so that nobody else moves. */
function EmptyPlace({ view, person }: { view: View; person: Person }): VNode {
  const tags = tagsOf(view, person);
  return (
    <div class="choice gs-person" data-tone={tags[0]?.tone}>
      <TileName name={person.name} /> <Tags tags={tags} person={person} />
    </div>
  );
}

const figure = (count: ComponentChildren): VNode => <span class="figure">{count}</span>;

export function RationBoard(props: PlannedRations & { tools?: ComponentChildren }): VNode {
  const { view, draft, command: plan, meals, food, marked, scarce, tools } = props;
  const { tokens } = view.options;
  const givesMarked = draft.value.givesMarked && marked > 0;
  const need = present(view).reduce((sum, person) => sum + appetite(person), 0);
  const short = shortfall(meals, food, marked);
  const left = food - served(meals).food;
  const excepted = !scarce && plan.without.length + plan.marked.length > 0;
  const picksEaters = scarce || plan.without.length === meals.length;
  const tapping = picksEaters ? t('Tap who eats') : t('Tap who goes without');
  const hint = picksEaters ? t('Tap who eats.') : t('Tap who goes without.');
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
              {tokens ? t('Who eats?') : rich('<figure>{count}</figure> food.', { count: food, figure })}
            </span>{' '}
            <span>
              {rich('{count, plural, one {<figure>#</figure> mouth.} other {<figure>#</figure> mouths.}}', {
                count: meals.length,
                figure,
              })}
            </span>
          </h2>
        </div>
        <div class="gs-ledger">
          <p class="row">
            <Controller view={view} />
          </p>
          <p class={short ? 'harm' : 'muted'}>
            {marked > 0 && !tokens && `${t(/* Of the food. */ '{count} of it marked', { count: marked })} · `}
            {need !== meals.length && `${t('Feeding all takes {count}', { count: need })} · `}
            {tokens ? (
              t('Hand out the food tokens')
            ) : short ? (
              <b>{t(/* So much food is missing. */ '{count} short', { count: short })}</b>
            ) : (
              t('{count, plural, =0 {No food left after tonight} other {# food left after tonight}}', { count: left })
            )}
          </p>
        </div>
      </div>
      <div class="row gs-spread gs-ration-tools">
        {marked > 0 ? (
          <fieldset class="row" aria-label={t('What a tap on a name does')}>
            <Choice
              chosen={!givesMarked}
              lead={picksEaters ? <Soup /> : <Ban />}
              onPress={() => draft.set({ givesMarked: false })}
            >
              {tapping}
            </Choice>
            <Choice chosen={givesMarked} lead={<Biohazard />} onPress={() => draft.set({ givesMarked: true })}>
              {tokens ? t('Tap who eats a marked ration') : t('Tap who eats the {count} marked', { count: marked })}
            </Choice>
          </fieldset>
        ) : (
          <p class="one-line">
            <b>{food ? hint : t('The store has no food.')}</b>
          </p>
        )}
        <div class="row">
          {tools}
          <Button onPress={reset}> {excepted ? t('Feed everyone') : t('Feed nobody')}</Button>
        </div>
      </div>
      <fieldset class="gs-plates" aria-label={t('Who eats')}>
        <FamilyGrid view={view}>
          {(person) => {
            const meal = meals.find((other) => other.person.id === person.id);
            return meal ? (
              <Plate key={person.id} meal={meal} onPress={() => toggle(meal)} />
            ) : (
              <EmptyPlace key={person.id} view={view} person={person} />
            );
          }}
        </FamilyGrid>
      </fieldset>
    </>
  );
}

export function Consequences({ view, meals, food, marked, undecided }: PlannedRations): VNode {
  const named = (outcome: string): Values | undefined => {
    const people = meals.filter((meal) => outcomeOf(meal) === outcome).map(({ person }) => person);
    return people.length > 0 ? { count: people.length, names: namesOf(view, idsOf(people), 3) } : undefined;
  };
  const [sicken, die] = [named('sickens'), named('dies')];
  const { closedBooks, tokens } = view.options;
  const hungry = meals.some(({ harm }) => harm === 'hunger') && !closedBooks && !tokens;
  const warning = leaveNobodyWell(meals)
    ? t('With nobody well, the game ends.')
    : hungry && t('Hiding food? Tap “Own food” first.');
  const held = tokens ? undefined : checkKeeper(view)?.reason;
  const allFed = tokens ? msg('Whoever eats gives up a food token.') : msg('There is enough. Everyone eats.');
  const harms = !held && !undecided && Boolean(sicken || die);
  const otherwise = undecided
    ? msg('There is food for fewer than half. Whoever goes without is harmed.')
    : (checkEnough(meals, food, marked)?.reason ?? allFed);
  return (
    <div class="gs-consequences" role="status">
      {!harms && <p class={held && 'harm'}>{translate(held ?? otherwise)}</p>}
      {harms && sicken && (
        <p>
          {rich('{count, plural, other {<b>{names}</b> will fall Unwell.}}', sicken)} {!die && warning}
        </p>
      )}
      {harms && die && (
        <p class="harm">
          {rich('{count, plural, other {<b>{names}</b> will die, if the room confirms it.}}', die)} {warning}
        </p>
      )}
    </div>
  );
}
