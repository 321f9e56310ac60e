import { HandHelping, HeartHandshake } from 'lucide-preact';
import type { VNode } from 'preact';
import { Picks } from '../../../../parts/picks';
import { Button, Dialog, t, useDialog } from '../../../../ui';
import { checkLending, offerOf } from '../../rules/lending';
import type { Character } from '../../rules/state';
import type { AtTable } from '../at-table';
import { assetTile, inSheetOrder } from '../parts/asset';
import { HeroOffer } from '../result/second-chances';
import type { AtSeat } from './seat';

export function Lend({ table, character: { id: who, assets } }: AtTable & { character: Character }): VNode {
  const view = table.view.value;
  const [isOpen, open, close] = useDialog<true>();
  const offer = async (asset?: string): Promise<void> => {
    if (await table.send({ type: 'offer-asset', who, asset })) close();
  };
  return (
    <>
      {offerOf(view, who) ? (
        <Button big onPress={() => offer()}>
          {t('Take the offer back')}
        </Button>
      ) : (
        <Button kind="main" icon={HandHelping} blocked={checkLending(view)?.reason} onPress={() => open(true)}>
          {t('Lend an Asset')}
        </Button>
      )}
      {isOpen && (
        <Dialog title={t('Lend an Asset')} onClose={close}>
          <p class="muted">{t('Each helper lends one Asset that fits. Short of a Blitz, each costs a minute.')}</p>
          <Picks
            label={t('Which Asset?')}
            class="dd-list"
            among={inSheetOrder(assets.filter(({ sides }) => sides)).map(assetTile)}
            onChange={offer}
          />
        </Dialog>
      )}
    </>
  );
}

/** It looks the same after every roll: nobody, the app included, may ask for a Hero die. */
export function OfferHeroDie({ table, player }: AtSeat): VNode {
  const [isOpen, open, close] = useDialog<true>();
  return (
    <>
      <Button big icon={HeartHandshake} onPress={() => open(true)}>
        {t('Offer a Hero die')}
      </Button>
      {isOpen && <HeroOffer table={table} by={player} onClose={close} />}
    </>
  );
}
