import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { living } from '../../rules/lookup';
import type { Asset, Character } from '../../rules/state';
import type { Closable } from '../at-table';
import { AssetChoice } from '../parts/asset';
import { Form } from '../parts/form';
import { Group, OneNamed } from '../parts/picks';

export const toolsOf = ({ assets }: Character): Asset[] => assets.filter(({ kind, lost }) => kind === 'tool' && !lost);

export function PassTool({ table, owner, onClose }: Closable & { owner: Character }): VNode {
  const tools = toolsOf(owner);
  const takers = living(table.view.value).filter(({ id }) => id !== owner.id);
  const asset = useSignal(tools[0]?.id ?? '');
  const to = useSignal(takers[0]?.id ?? '');
  return (
    <Form
      table={table}
      title="Pass a Tool on"
      action="Pass it on"
      command={{ type: 'pass-tool', asset: asset.value, to: to.value }}
      onClose={onClose}
    >
      <Group label="Which Tool? It keeps its die and its Charges" class="dd-list">
        {tools.map((tool) => (
          <AssetChoice
            key={tool.id}
            asset={tool}
            chosen={tool.id === asset.value}
            onPress={() => (asset.value = tool.id)}
          />
        ))}
      </Group>
      <OneNamed label="To whom?" among={takers} value={to.value} onChange={(id) => (to.value = id)} />
    </Form>
  );
}
