import type { VNode } from 'preact';
import { msg, type Values } from '../../../../engine';
import { rich, t, translate } from '../../../../ui';
import { checkKeeper, idsOf, namesOf } from '../../rules/people';
import { checkEnough, leaveNobodyWell } from '../../rules/rations';
import { outcomeOf } from './plate';
import type { PlannedRations } from './ration-plan';

/** What the plan would do to people, before anything is handed out. */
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
