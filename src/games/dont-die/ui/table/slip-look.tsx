import type { VNode } from 'preact';
import { PrivateLook } from '../../../../parts/private-look';
import { playerOf } from '../../rules/lookup';
import type { Subject } from '../at-table';
import { FactionCard } from '../parts/faction-card';

export function SlipLook({ table, id: player, onClose }: Subject): VNode {
  return (
    <PrivateLook
      table={table}
      player={player}
      onTake={{ type: 'see-slip', player }}
      name={playerOf(table.view.value, player).name}
      secret={(view) => <FactionCard view={view} player={player} />}
      onClose={onClose}
    />
  );
}
