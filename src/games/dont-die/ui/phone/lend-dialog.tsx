import type { VNode } from 'preact';
import { sendAndClose } from '../../../../client/table';
import { Picks } from '../../../../parts/picks';
import { Dialog, t } from '../../../../ui';
import { characterOf } from '../../rules/lookup';
import type { Subject } from '../at-table';
import { assetTile, inSheetOrder } from '../parts/asset';

export function LendDialog({ table, id: who, onClose }: Subject): VNode {
  const lendable = inSheetOrder(characterOf(table.view.value, who).assets.filter(({ sides }) => sides));
  const offer = (asset: string): Promise<void> => sendAndClose({ table, onClose }, { type: 'offer-asset', who, asset });
  return (
    <Dialog title={t('Lend an Asset')} onClose={onClose}>
      <p class="muted">{t('Each helper lends one Asset that fits. Short of a Blitz, each costs a minute.')}</p>
      <Picks label={t('Which Asset?')} class="dd-list" among={lendable.map(assetTile)} onChange={offer} />
    </Dialog>
  );
}
