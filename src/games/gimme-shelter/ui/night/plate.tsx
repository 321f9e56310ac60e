import { Ban, Biohazard, Skull } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { msg } from '../../../../engine';
import { Pressable, t } from '../../../../ui';
import { isRestrained } from '../../rules/people';
import { appetite, type Meal } from '../../rules/rations';
import { TileName } from '../bunker/person-tile';

export function outcomeOf({ person, harm }: Meal): 'eats' | 'sickens' | 'dies' {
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

/** One path, where the library's bowl has six: it is drawn for up to twenty people. */
const Bowl = (): VNode => (
  <svg class="lucide" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M3 12h18a9 9 0 0 1-18 0zM7 21h10M7 8c2-2-1-3 1-5m3.5 5c2-2-1-3 1-5M16 8c2-2-1-3 1-5" />
  </svg>
);

export function Plate({ meal, onPress }: { meal: Meal; onPress(): void }): VNode {
  const { person, marked } = meal;
  const { name } = person;
  const outcome = outcomeOf(meal);
  const words = mealInWords(meal);
  const Icon = { eats: Bowl, sickens: marked ? Biohazard : Ban, dies: Skull }[outcome];
  // A tap changes one plate, so Preact can skip the faces of the others.
  const face = useMemo(
    () => (
      <>
        <TileName name={name} /> <small>{words}</small>
        <Icon />
      </>
    ),
    [name, words, Icon],
  );
  const fed = appetite(person) === 0 ? msg('{name} has eaten, and needs nothing from the store.', { name }) : undefined;
  return (
    <Pressable class="choice gs-plate" data-outcome={outcome} blocked={fed} onPress={onPress}>
      {face}
    </Pressable>
  );
}
