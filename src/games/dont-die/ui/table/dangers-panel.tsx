import type { VNode } from 'preact';
import { Scroller, t, translate } from '../../../../ui';
import { coreDangers, situationalDangers } from '../../rules/dangers';
import type { Danger } from '../../rules/state';
import type { View } from '../../rules/view';
import { DangerTag, hasManyDangers } from '../parts/danger';
import { Term } from '../parts/term';

export function DangersPanel({ view }: { view: View }): VNode {
  const dense = hasManyDangers(view);
  const item = (danger: Danger): VNode => (
    <DangerTag key={danger.id} view={view} danger={danger} withFace={danger.core && view.ruleSet.fears && !dense} />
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
          <Term id="situational-danger">{t('Situational Dangers')}</Term>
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
