import type { VNode } from 'preact';
import { msg } from '../../../../engine';
import { PrivateLook } from '../../../../parts/private-look';
import { Card, translate } from '../../../../ui';
import { awaitingGoal } from '../../rules/goals';
import { living, playerOf } from '../../rules/lookup';
import type { View } from '../../rules/view';
import type { Closable } from '../at-table';
import { GOAL_PROMPTS, SIDE_NAMES } from '../parts/names';

const MEANINGS = {
  protagonist: msg('You want the right thing, more or less. You owe the other protagonists nothing.'),
  antagonist: msg('You want something that the others would stop, if they knew. You still have to survive.'),
};

export function SlipLook({ table, player, onClose }: Closable & { player: string }): VNode {
  const secret = (view: View): VNode => {
    const { side } = playerOf(view, player);
    const hasGoal = living(view).some((who) => who.player === player && !awaitingGoal(view).includes(who));
    const words = view.ruleSet.factionGoals && !hasGoal ? GOAL_PROMPTS : MEANINGS;
    return (
      <Card class="dd-faction">
        <p class="sign">{side && translate(SIDE_NAMES[side])}</p>
        <p>{side && translate(words[side])}</p>
      </Card>
    );
  };
  return (
    <PrivateLook
      table={table}
      player={player}
      onTake={{ type: 'see-slip', player }}
      name={playerOf(table.view.value, player).name}
      secret={secret}
      onClose={onClose}
    />
  );
}
