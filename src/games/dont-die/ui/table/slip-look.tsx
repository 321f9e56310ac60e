import type { VNode } from 'preact';
import { Card } from '../../../../ui/card';
import { PrivateLook } from '../../../../ui/private-look';
import { playerOf } from '../../rules/lookup';
import type { Closable, GameTable } from '../at-table';

const MEANINGS = {
  protagonist: 'You want the right thing, more or less. You owe the other protagonists nothing.',
  antagonist: 'You want something that the others would stop, if they knew. You still have to survive.',
};

/** The look goes into the history before anything is shown. */
export async function takeSlip(table: GameTable, player: string, show: () => void): Promise<void> {
  if (await table.send({ type: 'see-slip', player })) show();
}

export function SlipLook({ table, player, onClose }: Closable & { player: string }): VNode {
  const secret = (): VNode => {
    const { side } = playerOf(table.look({ player }), player);
    return (
      <Card class="dd-faction">
        <p class="sign">{side}</p>
        <p>{side && MEANINGS[side]}</p>
      </Card>
    );
  };
  return <PrivateLook name={playerOf(table.view.value, player).name} secret={secret} onClose={onClose} />;
}
