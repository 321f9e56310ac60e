import type { VNode } from 'preact';
import { Confirm } from '../../../../ui/dialog';
import type { InDialog } from '../table';

export function EndByAgreement({ table, onClose }: InDialog): VNode {
  return (
    <Confirm
      title="End by agreement"
      action="End the game"
      cancel="Play on"
      onClose={onClose}
      onConfirm={() => table.send({ type: 'end-game' })}
    >
      <p>The two cards are turned, and everyone still alive inside is judged as walking out now.</p>
    </Confirm>
  );
}
