import { Dices } from 'lucide-preact';
import type { VNode } from 'preact';
import { byId } from '../../../../engine';
import { Button, t, translate } from '../../../../ui';
import { characterOf, firstGoalOf, obstacleName, parentId } from '../../rules/lookup';
import type { Obstacle } from '../../rules/state';
import { openObstacles } from '../../rules/survival';
import type { AtTable } from '../at-table';
import { openPlan } from '../challenge/plan';
import { STATUS_NAMES } from '../parts/names';
import { ObstacleLine } from '../parts/obstacle';

/** An Obstacle, with the button that makes it a Challenge's Need. A Goal's own character is the first to try. */
export function ObstacleRow({ table, obstacle }: AtTable & { obstacle: Obstacle }): VNode {
  const view = table.view.value;
  const { id, opposes, status } = obstacle;
  const opposed = opposes === undefined ? undefined : characterOf(view, opposes);
  const owner = byId(view.characters, parentId(id));
  return (
    <div class="row dd-option-row">
      <p>
        <ObstacleLine state={view} obstacle={obstacle} />
        {opposed && (
          <small class="muted">
            {t('Against {name}’s Goal: {goal}', { name: opposed.name, goal: firstGoalOf(opposed).name })}
          </small>
        )}
      </p>
      {byId(openObstacles(view), id) ? (
        <Button
          icon={Dices}
          aria-label={t('Take it on: {obstacle}', { obstacle: obstacleName(view, obstacle) })}
          onPress={() => openPlan(table, { obstacle: id, ...(owner && { who: owner.id }) })}
        >
          {t(/* Attempt an Obstacle. */ 'Take it on')}
        </Button>
      ) : (
        <b class="eyebrow">{translate(STATUS_NAMES[status])}</b>
      )}
    </div>
  );
}
