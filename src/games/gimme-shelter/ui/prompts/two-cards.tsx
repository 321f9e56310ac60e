import type { VNode } from 'preact';
import { CardBack, t } from '../../../../ui';

export function TwoCards(): VNode {
  return (
    <div class="gs-pair">
      <CardBack label={t('Disaster')} />
      <CardBack label={t('Duration')} />
    </div>
  );
}
