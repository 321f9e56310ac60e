import { ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { Pressable, Scroller, t, translate } from '../../../../ui';
import { optionName } from '../../rules/lookup';
import { doomLimit } from '../../rules/seats';
import type { State } from '../../rules/state';
import { standingOf } from '../../rules/survival';
import { ObstacleLine } from '../parts/obstacle';
import { inReachOrder, standingWords } from '../parts/standing';
import { Term } from '../parts/term';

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
