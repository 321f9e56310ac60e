import { Ban, Biohazard, Soup } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { Button, Choice, rich, t } from '../../../../ui';
import { idsOf, present } from '../../rules/people';
import { foodNeeded, type Meal, served, shortfall } from '../../rules/rations';
import { FamilyGrid } from '../bunker/people-grid';
import { PersonTile } from '../bunker/person-tile';
import { Controller } from '../bunker/power-bar';
import { NightTrail } from './night-trail';
import { Plate } from './plate';
import { type PlannedRations, toggleMarked, toggleWithout } from './ration-plan';

const figure = (count: ComponentChildren): VNode => <span class="figure">{count}</span>;

export function RationBoard(props: PlannedRations & { tools?: ComponentChildren }): VNode {
  const { view, draft, command: plan, meals, food, marked, scarce, tools } = props;
  const { tokens } = view.options;
  const givesMarked = draft.value.givesMarked && marked > 0;
  const need = foodNeeded(view);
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
            // Whoever is dead or outside keeps their place, so that nobody else moves.
            return meal ? (
              <Plate key={person.id} meal={meal} onPress={() => toggle(meal)} />
            ) : (
              <PersonTile key={person.id} view={view} person={person} />
            );
          }}
        </FamilyGrid>
      </fieldset>
    </>
  );
}
