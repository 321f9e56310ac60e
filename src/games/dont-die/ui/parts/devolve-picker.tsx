import { ArrowRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg } from '../../../../engine';
import { Picks, type Tile } from '../../../../parts/picks';
import { showError, t } from '../../../../ui';
import { devolutionsOwed, sidesAfter, stepsIn } from '../../rules/devolving';
import { assetOf } from '../../rules/lookup';
import type { Asset, Character, State } from '../../rules/state';
import { AssetDie, inSheetOrder } from './asset';

const times = (chosen: readonly string[], id: string): number => chosen.filter((other) => other === id).length;

/** An Asset's id, repeated once for each size that its die can still lose. */
export const devolutionsIn = ({ assets }: Character): string[] =>
  assets.flatMap((asset) => Array.from({ length: stepsIn(asset) }, () => asset.id));

/** The chosen devolutions that the sheet can still pay, or all that are owed when there is no choice to make. */
export function payable(state: State, character: Character, chosen: readonly string[] = []): string[] {
  const owed = devolutionsOwed(state, character);
  const steps = devolutionsIn(character);
  if (steps.length === owed || new Set(steps).size === 1) return steps.slice(0, owed);
  return chosen.filter((id, place) => times(chosen.slice(0, place), id) < times(steps, id)).slice(-owed);
}

export function devolvedTile(asset: Asset, steps: number): Tile {
  const to = sidesAfter(asset, steps);
  const trail = (
    <span class="dd-change">
      <AssetDie {...asset} />
      {steps > 0 && (
        <>
          <ArrowRight class="mirrored" />
          <AssetDie sides={to} lost />
        </>
      )}
    </span>
  );
  return { id: asset.id, name: asset.name, trail, detail: steps > 0 && !to ? t('Lost for good') : undefined };
}

interface DevolvePickerProps {
  state: State;
  character: Character;
  value: string[];
  onChange(chosen: string[]): void;
}

/** A tap lowers an Asset a step. Once all are chosen, a tap moves a step to that Asset, or takes its own back. */
export function DevolvePicker({ state, character, value: chosen, onChange }: DevolvePickerProps): VNode {
  const owed = devolutionsOwed(state, character);
  if (owed === 0) return <p class="muted">{t('The sheet has nothing left to devolve.')}</p>;
  const assets = inSheetOrder(character.assets).filter((asset) => asset.sides);
  const tap = (picked: string): void => {
    const asset = assetOf(state, picked);
    const steps = times(chosen, asset.id);
    if (steps > 0 && chosen.length === owed) onChange(chosen.filter((id) => id !== asset.id));
    else if (steps < stepsIn(asset)) onChange([...chosen, asset.id].slice(-owed));
    else showError(msg('“{asset}” can fall no further. Tap another Asset.', { asset: asset.name }));
  };
  return (
    <Picks
      label={t('Devolve by {owed, plural, one {# step} other {# steps}} · {chosen, plural, other {# chosen}}', {
        owed,
        chosen: chosen.length,
      })}
      class={`dd-list ${assets.length > 4 ? 'dd-pairs' : ''}`}
      among={assets.map((asset) => devolvedTile(asset, times(chosen, asset.id)))}
      value={chosen}
      onChange={tap}
    />
  );
}
