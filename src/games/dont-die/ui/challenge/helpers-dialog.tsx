import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { Picks } from '../../../../parts/picks';
import { Dialog, t } from '../../../../ui';
import { offerOf } from '../../rules/lending';
import { living } from '../../rules/lookup';
import { checkHelper, checkRollable } from '../../rules/pool';
import { stakesOf } from '../../rules/terms';
import type { Closable } from '../at-table';
import { assetTile, inSheetOrder } from '../parts/asset';
import { bothNames, characterTile } from '../parts/people';
import { lentAfterTap, type Planning } from './plan';

/** With more Assets on offer than this, the helpers are shown one at a time. */
const MOST_AT_A_GLANCE = 18;

export function HelpersDialog({ table, plan, change, onClose }: Planning & Closable): VNode {
  const view = table.view.value;
  const stakes = stakesOf(view, plan);
  const lend = (id: string): void => {
    change({ lent: lentAfterTap(plan, id) });
    onClose();
  };
  const helpers = living(view)
    .filter(({ id }) => id !== plan.who)
    .map((helper) => ({
      ...characterTile(view, helper),
      names: bothNames(view, helper),
      lendable: inSheetOrder(helper.assets)
        .filter((asset) => !checkRollable(asset, stakes))
        .map((asset) => ({ ...assetTile(asset), blocked: checkHelper(view, stakes, helper.id)?.reason })),
    }));
  const offers = helpers.flatMap(({ id, name, lendable }) =>
    lendable
      .filter((tile) => tile.id === offerOf(view, id)?.id)
      .map((tile) => ({ ...tile, detail: t('Offered by {name}', { name }) })),
  );
  const crowded = helpers.flatMap(({ lendable }) => lendable).length > MOST_AT_A_GLANCE;
  const picked = useSignal(helpers[0]?.id);
  return (
    <Dialog title={t('Who helps?')} size="wide" class={crowded ? 'dd-lending' : ''} onClose={onClose}>
      <p class="muted">{t('Each helper lends one Asset that fits. Short of a Blitz, each costs a minute.')}</p>
      {offers.length > 0 && (
        <Picks
          label={t('Offered from phones')}
          class="tiles dd-helpers"
          among={offers}
          value={plan.lent}
          onChange={lend}
        />
      )}
      {crowded && (
        <Picks label={t('The helper')} among={helpers} value={picked.value} onChange={(id) => (picked.value = id)} />
      )}
      <div class="tiles dd-helpers">
        {helpers
          .filter(({ id }) => !crowded || id === picked.value)
          .map(({ id, names: name, lendable }) => (
            <Picks
              key={id}
              label={lendable.length ? name : t('{name} has nothing to lend', { name })}
              class={crowded ? 'tiles dd-helpers' : 'dd-list'}
              among={lendable}
              value={plan.lent}
              onChange={lend}
            />
          ))}
      </div>
    </Dialog>
  );
}
