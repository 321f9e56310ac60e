import { Check, X } from 'lucide-preact';
import type { ComponentProps, VNode } from 'preact';
import type { Tile } from '../../../../parts/picks';
import { Choice, Die, t, translate, WholeWords } from '../../../../ui';
import { KIND_NAMES } from '../../content/terms';
import { talliesOf } from '../../rules/failures';
import { ASSET_KINDS, type Sides } from '../../rules/fields';
import type { Asset, Character } from '../../rules/state';

export function inSheetOrder(assets: readonly Asset[]): Asset[] {
  return ASSET_KINDS.flatMap((kind) => assets.filter((asset) => asset.kind === kind));
}

export const heldBy = ({ assets }: Character): Asset[] => inSheetOrder(assets).filter(({ lost }) => !lost);

export const dotsOf = (asset: Asset): number => (asset.kind === 'failure' ? talliesOf(asset) : asset.charges);

export function Dots({ asset }: { asset: Asset }): VNode {
  const tallies = asset.kind === 'failure';
  const filled = dotsOf(asset);
  const label = tallies
    ? t('{count, plural, one {# tally} other {# tallies}}', { count: filled })
    : t('{count, plural, one {# Charge} other {# Charges}}', { count: filled });
  return (
    <span class={`dd-dots ${tallies ? 'dd-tallies' : ''}`} role="img" aria-label={label}>
      {[1, 2, 3].map((dot) => (
        <i key={dot} data-on={dot <= filled} />
      ))}
    </span>
  );
}

/** Its die, or the empty place where one was or will be. */
export function AssetDie({ sides, lost }: { sides?: Sides; lost?: boolean }): VNode {
  if (sides) return <Die sides={sides} />;
  return (
    <span
      class="dd-no-die"
      role="img"
      aria-label={lost ? t(/* An Asset that has lost its die for good. */ 'asset::lost') : t('no die yet')}
    >
      {lost && <X />}
    </span>
  );
}

export function AchievedMark(): VNode {
  return <Check class="good" role="img" aria-label={t(/* Said of a Goal. */ 'achieved')} aria-hidden="false" />;
}

/** One line of a sheet, under the heading of its kind. */
export function AssetLine({ asset }: { asset: Asset }): VNode {
  return (
    <li class="dd-asset" data-lost={asset.lost}>
      <AssetDie {...asset} />
      <span class="dd-asset-name">
        <bdi>{translate(asset.name)}</bdi>{' '}
        {asset.kind === 'failure' && (
          <small class="muted">{t('{count, plural, one {# mark} other {# marks}}', { count: asset.marks })}</small>
        )}
      </span>
      {asset.achieved && <AchievedMark />}
      {!asset.lost && <Dots asset={asset} />}
    </li>
  );
}

export function assetTile(asset: Asset): Tile {
  const { id, name, kind } = asset;
  return {
    id,
    name,
    lead: <AssetDie {...asset} />,
    detail: translate(KIND_NAMES[kind]),
    trail: <Dots asset={asset} />,
  };
}

export function AssetChoice({ asset, ...choice }: { asset: Asset } & Partial<ComponentProps<typeof Choice>>): VNode {
  const { id, name, ...look } = assetTile(asset);
  return (
    <Choice chosen={false} {...look} {...choice}>
      <WholeWords text={translate(name)} />
    </Choice>
  );
}
