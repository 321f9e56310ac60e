import { DoorOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { listed } from '../../../../engine';
import { Button, Dialog, t, translate } from '../../../../ui';
import { withGoalsInReach } from '../../rules/goals';
import { optionName } from '../../rules/lookup';
import { checkFinal } from '../../rules/survival';
import type { Closable } from '../at-table';
import { openPlan } from '../challenge/plan';
import { inReachOrder, standingWords } from '../parts/standing';
import { ObstacleRow } from './obstacle-row';
import { OpenGoals } from './open-goals';

export function SurvivalDialog({ table, onClose }: Closable): VNode {
  const view = table.view.value;
  const unfinished = withGoalsInReach(view).map(({ name }) => name);
  return (
    <Dialog title={t('Survival Options')} size="wide" onClose={onClose}>
      <p class="muted">
        {t(
          'Clear half of an Option’s Obstacles, then win the final Challenge. Each Obstacle left uncleared costs a life.',
        )}
      </p>
      {unfinished.length > 0 && (
        <p>
          <b>
            {t(
              'Before you go: {count, plural, one {{names} still has} other {{names} still have}} a Goal to achieve. A full win needs every survivor’s Goal.',
              { names: listed(unfinished), count: unfinished.length },
            )}
          </b>
        </p>
      )}
      {inReachOrder(view).map((option) => (
        <div key={option.id} class="paper panel dd-list">
          <div class="row dd-option-row">
            <div>
              <h3 class="sign" dir="auto">
                {translate(optionName(option))}
              </h3>
              <b class="accent">{standingWords(view, option)}</b>
            </div>
            <Button
              kind="main"
              icon={DoorOpen}
              blocked={checkFinal(view, option)?.reason}
              onPress={() => openPlan(table, { kind: 'final', option: option.id })}
            >
              {t('Final Challenge')}
            </Button>
          </div>
          {option.obstacles.map((obstacle) => (
            <ObstacleRow key={obstacle.id} table={table} obstacle={obstacle} />
          ))}
        </div>
      ))}
      <OpenGoals table={table} />
    </Dialog>
  );
}
