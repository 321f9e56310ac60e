import { ChevronRight, DoorOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { listed, msg, sentences } from '../../../../engine';
import { Button, Dialog, Pressable, Scroller, t, translate } from '../../../../ui';
import { withGoalsInReach } from '../../rules/goals';
import { living, optionName } from '../../rules/lookup';
import { doomLimit } from '../../rules/seats';
import type { State, SurvivalOption } from '../../rules/state';
import { checkFinal, standingOf } from '../../rules/survival';
import type { Closable } from '../at-table';
import { openPlan } from '../challenge/plan';
import { ObstacleLine } from '../parts/obstacle';
import { Term } from '../parts/term';
import { ObstacleRow } from './obstacle-row';
import { OpenGoals } from './open-goals';

const OUT_OF_REACH = {
  lost: msg('Out of reach: lost in the final Challenge.'),
  blocked: msg('Out of reach: too many Obstacles are blocked.'),
  'too-few-alive': msg('Out of reach: it would cost every life left.'),
};

export function standingWords(state: State, option: SurvivalOption): string {
  const { toClear, lives, outOfReach } = standingOf(state, option);
  if (outOfReach) return translate(OUT_OF_REACH[outOfReach]);
  const cost = msg('Now it would cost {lives, plural, =0 {no lives} one {# life} other {# lives}}.', { lives });
  if (toClear)
    return translate(
      sentences(
        msg(/* Counts Obstacles. */ 'Clear {count, plural, other {# more}} to try it.', { count: toClear }),
        cost,
      ),
    );
  return lives < living(state).length
    ? translate(sentences(msg('Within reach.'), cost))
    : t('Now it would cost {lives, plural, =0 {no lives} one {# life} other {# lives}}: too many. Clear more.', {
        lives,
      });
}

/** The nearest first. */
function inReachOrder(state: State): SurvivalOption[] {
  const distance = (option: SurvivalOption): number => {
    const { toClear, lives, outOfReach } = standingOf(state, option);
    return outOfReach ? 1e6 : toClear * 100 + lives;
  };
  return state.survival.toSorted((a, b) => distance(a) - distance(b));
}

export function SurvivalPanel({ view, onOpen }: { view: State; onOpen(): void }): VNode {
  const { length } = view.survival;
  const heading = t(/* A heading over that many. */ '{count, plural, one {Survival Option} other {Survival Options}}', {
    count: length,
  });
  return (
    <div class="panel stack dd-column">
      <Scroller label={t('Survival Options')} class="dd-survival">
        <h3 class="eyebrow">
          {/* Above an Option, the term would take taps that are meant for it. */}
          {length ? heading : <Term id="survival-option">{heading}</Term>}
        </h3>
        {length === 0 && (
          <p class="muted">
            {t(
              'No way out yet. Bad rolls cost minutes. At 0, Tension rises and one may appear. Past Tension {limit}, all is lost.',
              { limit: doomLimit(view) },
            )}
          </p>
        )}
        {inReachOrder(view).map((option) => (
          <Pressable key={option.id} onPress={onOpen}>
            <b>
              <bdi>{translate(optionName(option))}</bdi> <ChevronRight class="mirrored" />
            </b>{' '}
            <small class={standingOf(view, option).outOfReach ? 'muted' : 'accent'}>
              {standingWords(view, option)}
            </small>
            <span class="dd-obstacles" data-brief={length > 1 || option.obstacles.length > 4}>
              {option.obstacles.map((obstacle) => (
                <ObstacleLine key={obstacle.id} state={view} obstacle={obstacle} />
              ))}
            </span>
          </Pressable>
        ))}
      </Scroller>
    </div>
  );
}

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
