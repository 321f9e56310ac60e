import type { VNode } from 'preact';
import { sendAndClose } from '../../../../client/table';
import { msg } from '../../../../engine';
import { Picks } from '../../../../parts/picks';
import { Dialog, t, useDialog } from '../../../../ui';
import { lastDitchRescue } from '../../rules/forecast';
import type { Command } from '../../rules/game';
import { challengeOf } from '../../rules/lookup';
import { dieOfAsset } from '../../rules/rerolls';
import { chargeable, ownInPool } from '../../rules/verdict';
import type { Closable } from '../at-table';
import { assetTile } from '../parts/asset';
import { FacePad } from '../parts/face-pad';

export function BurnCharge(props: Closable): VNode {
  const view = props.table.view.value;
  const challenge = challengeOf(view);
  const [burning, askForFace] = useDialog<string>();
  if (burning) {
    const command = (faces?: number[]): Command => ({ type: 'burn-charge', asset: burning, faces });
    return (
      <FacePad
        {...props}
        roller={challenge.who}
        pool={[dieOfAsset(challenge, burning)]}
        exploding={challenge.exploding}
        command={command}
      />
    );
  }
  const assets = chargeable(view, challenge).map((asset) => ({
    ...assetTile(asset),
    detail: t('Its die shows {face}', { face: dieOfAsset(challenge, asset.id).face }),
    blocked: asset.charges ? undefined : msg('“{asset}” has no Charge.', { asset: asset.name }),
  }));
  const burn = (asset: string): unknown =>
    challenge.realDice ? askForFace(asset) : sendAndClose(props, { type: 'burn-charge', asset });
  return (
    <Dialog title={t('Burn a Charge')} onClose={props.onClose}>
      <p class="muted">
        {view.ruleSet.burntCharge === 'rerolls'
          ? t('Reroll that Asset’s die, and keep the higher face.')
          : t('Add a die of that Asset’s size.')}
      </p>
      <Picks label={t('Which Asset?')} class="dd-list" among={assets} onChange={burn} />
    </Dialog>
  );
}

export function LastDitch(props: Closable): VNode {
  const view = props.table.view.value;
  const assets = ownInPool(view, challengeOf(view)).map(assetTile);
  const giveUp = (asset: string): unknown => sendAndClose(props, { type: 'last-ditch', asset });
  const rescue = lastDitchRescue(view);
  return (
    <Dialog title={t('Last ditch')} onClose={props.onClose}>
      <p class="muted">{t('Give up one of these for good, and beat one Danger.')}</p>
      {!rescue && <p class="harm">{t('Even giving up all of these is not enough: it would still be a Death.')}</p>}
      {rescue?.assets === 1 && (
        <p>{rescue.result === 'blitz' ? t('That makes it a Blitz.') : t('That makes it a Skate.')}</p>
      )}
      {rescue && rescue.assets > 1 && (
        <p class="harm">
          {t('One is not enough: it takes {count, plural, other {# of these}} to survive.', { count: rescue.assets })}
        </p>
      )}
      <Picks label={t('Which Asset?')} class="dd-list" among={assets} onChange={giveUp} />
    </Dialog>
  );
}
