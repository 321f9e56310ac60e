import { Dices } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { byId } from '../../../../engine';
import { Button, t, translate } from '../../../../ui';
import { goalObstaclesOf, isGoalBlocked, withGoalsOpen } from '../../rules/goals';
import { firstGoalOf } from '../../rules/lookup';
import type { Character } from '../../rules/state';
import { goalsToPursue } from '../../rules/terms';
import type { AtTable } from '../at-table';
import { openPlan } from '../challenge/plan';
import { bothNames } from '../parts/people';
import { ObstacleRow } from './obstacle-row';

interface GoalRowProps extends AtTable {
  character: Character;
  pursuable?: boolean;
  /** What names the Goal. */
  children: ComponentChildren;
}

/** A first Goal, with the ways to go after it if it is `pursuable`. */
export function GoalRow({ table, character, pursuable, children }: GoalRowProps): VNode {
  const view = table.view.value;
  const goal = firstGoalOf(character);
  const obstacles = pursuable ? goalObstaclesOf(view, character) : [];
  return (
    <div class="dd-list dd-open-goal">
      <div class="row dd-option-row">
        {children}
        {pursuable && isGoalBlocked(view, character) && (
          <b class="eyebrow harm">{t(/* Said of a Goal. */ 'Out of reach')}</b>
        )}
        {pursuable && byId(goalsToPursue(view), goal.id) && (
          <Button
            icon={Dices}
            aria-label={t('Go for it: {goal}', { goal: goal.name })}
            onPress={() => openPlan(table, { who: character.id, goal: goal.id })}
          >
            {t(/* Attempt a Goal. */ 'Go for it')}
          </Button>
        )}
      </div>
      {obstacles.map((obstacle) => (
        <ObstacleRow key={obstacle.id} table={table} obstacle={obstacle} />
      ))}
    </div>
  );
}

/** What would be left undone by getting out now. */
export function OpenGoals({ table }: AtTable): VNode | null {
  const view = table.view.value;
  const characters = withGoalsOpen(view);
  if (characters.length === 0) return null;
  return (
    <section class="panel dd-list" aria-label={t('Goals still open')}>
      <h3 class="sign">{t('Goals still open')}</h3>
      <div class="tiles dd-open-goals">
        {characters.map((character) => (
          <GoalRow key={character.id} table={table} character={character} pursuable>
            <p>
              <b dir="auto">{translate(firstGoalOf(character).name)}</b>{' '}
              <small class="muted">{bothNames(view, character)}</small>
            </p>
          </GoalRow>
        ))}
      </div>
    </section>
  );
}
