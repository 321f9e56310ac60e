import { Crosshair, Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { Scroller, t, translate } from '../../../../ui';
import { coreDangers, situationalDangers, thresholdOf } from '../../rules/dangers';
import type { Danger } from '../../rules/state';
import type { View } from '../../rules/view';
import { Difficulty } from '../parts/meters';
import { Term } from '../parts/term';

export const hasManyDangers = ({ dangers }: View): boolean => dangers.length > 7;

export function DangersPanel({ view }: { view: View }): VNode {
  const dense = hasManyDangers(view);
  const item = ({ id, name, core, locked, tallies }: Danger): VNode => (
    <li key={id} class={locked ? 'muted' : ''}>
      {id === view.central && (
        <Crosshair class="accent" role="img" aria-hidden="false" aria-label={t('central disaster')} />
      )}
      {locked && <Lock role="img" aria-hidden="false" aria-label={t(/* Said of a Danger. */ 'locked')} />}{' '}
      <bdi>{translate(name)}</bdi>{' '}
      {((core && view.ruleSet.fears && !dense) || tallies > 0) && <Difficulty face={thresholdOf(view) + tallies} />}
    </li>
  );
  const situational = situationalDangers(view);
  return (
    <div class="panel stack dd-column" data-dense={dense}>
      <Scroller label={t('Dangers')} class="dd-dangers">
        <h3 class="eyebrow">
          <Term id="core-danger">{t('Core Dangers')}</Term>
        </h3>
        <ul class="row dd-core">{coreDangers(view).map(item)}</ul>
        <h3 class="eyebrow">
          <Term id="situational-danger">{t(/* A kind of Danger. */ 'Situational')}</Term>
        </h3>
        {situational.length ? (
          <ul class="row">{situational.map(item)}</ul>
        ) : (
          <p class="muted">{t('None yet. Challengers make them up.')}</p>
        )}
        {view.facts.length > 0 && (
          <p>
            <b class="eyebrow">{t('Facts')}</b> <bdi>{view.facts.map((fact) => translate(fact)).join(' · ')}</bdi>
          </p>
        )}
      </Scroller>
    </div>
  );
}
