import type { VNode } from 'preact';
import { bind } from '../../../../client/bind';
import { Id } from '../../../../engine';
import { CommandDialog } from '../../../../parts/command-dialog';
import { Picks } from '../../../../parts/picks';
import { t } from '../../../../ui';
import { living } from '../../rules/lookup';
import type { Asset, Character } from '../../rules/state';
import type { Closable } from '../at-table';
import { assetTile } from '../parts/asset';
import { characterTile } from '../parts/people';
import { sending } from '../parts/warnings';

const FIELDS = { asset: Id, to: Id };

export const toolsOf = ({ assets }: Character): Asset[] => assets.filter(({ kind, lost }) => kind === 'tool' && !lost);

export function PassTool({ owner, ...props }: Closable & { owner: Character }): VNode {
  const { table } = props;
  const tools = toolsOf(owner);
  const takers = living(table.view.value).filter(({ id }) => id !== owner.id);
  const initial = { asset: tools[0]?.id ?? '', to: takers[0]?.id ?? '' };
  const draft = table.draft({ key: `pass/${owner.id}`, moment: table.tabletTurn.value, fields: FIELDS, initial });
  return (
    <CommandDialog
      {...sending(props, { type: 'pass-tool', ...draft.value })}
      title={t('Pass a Tool on')}
      action={t('Pass it on')}
      draft={draft}
    >
      <Picks
        label={t('Which Tool? It keeps its die and its Charges')}
        class="dd-list"
        among={tools.map(assetTile)}
        {...bind(draft, 'asset')}
      />
      <Picks
        label={t('To whom?')}
        among={takers.map((taker) => characterTile(table.view.value, taker))}
        {...bind(draft, 'to')}
      />
    </CommandDialog>
  );
}
