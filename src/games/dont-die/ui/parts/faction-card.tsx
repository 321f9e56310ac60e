import type { VNode } from 'preact';
import { msg } from '../../../../engine';
import { Card, translate } from '../../../../ui';
import { awaitingGoal } from '../../rules/goals';
import { living, playerOf } from '../../rules/lookup';
import type { View } from '../../rules/view';
import { GOAL_PROMPTS, SIDE_NAMES } from './names';

const MEANINGS = {
  protagonist: msg('You want the right thing, more or less. You owe the other protagonists nothing.'),
  antagonist: msg('You want something that the others would stop, if they knew. You still have to survive.'),
};

/** A player's slip. It needs that player's own view. */
export function FactionCard({ view, player }: { view: View; player: string }): VNode {
  const { side } = playerOf(view, player);
  const hasGoal = living(view).some((who) => who.player === player && !awaitingGoal(view).includes(who));
  const words = view.ruleSet.factionGoals && !hasGoal ? GOAL_PROMPTS : MEANINGS;
  return (
    <Card class="dd-faction">
      <h3 class="sign">{side && translate(SIDE_NAMES[side])}</h3>
      <p>{side && translate(words[side])}</p>
    </Card>
  );
}
