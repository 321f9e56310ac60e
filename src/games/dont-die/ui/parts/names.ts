import { joined, type Message, msg } from '../../../../engine';
import { translate } from '../../../../ui';
import { GOAL_KIND_NAMES } from '../../content/terms';
import type { ObstacleStatus, Side } from '../../rules/fields';
import { playerOf } from '../../rules/lookup';
import type { Character, State } from '../../rules/state';

export const SIDE_NAMES: Record<Side, Message> = {
  protagonist: msg(/* A player’s faction. */ 'protagonist'),
  antagonist: msg(/* A player’s faction. */ 'antagonist'),
};

export const STATUS_NAMES: Record<ObstacleStatus, Message> = {
  open: msg(/* Said of an Obstacle that can still be cleared. */ 'obstacle::open'),
  cleared: msg(/* Said of an Obstacle. */ 'obstacle::cleared'),
  blocked: msg(/* Said of an Obstacle that can no longer be cleared. */ 'obstacle::blocked'),
};

/** What each side is told, when first Goals serve the sides. */
export const GOAL_PROMPTS: Record<Side, Message> = {
  protagonist: msg('Give your character a first Goal that protects someone, or puts something right.'),
  antagonist: msg('Give your character a first Goal that gains from the disaster, or hides a part in it.'),
};

/** Who plays a character, on which side if that is known, and as what. */
export function byline(state: State, { player, archetype }: Character): string {
  const { name, side } = playerOf(state, player);
  const parts = [name, side && SIDE_NAMES[side], archetype];
  // As the one item of a list, a right-to-left name cannot reorder its neighbours.
  return parts.flatMap((part) => (part ? translate(joined([part])) : [])).join(' · ');
}

export function goalLine({ scenario: { goalKind, goal } }: State): Message {
  return msg(/* The kind is Escape, Defeat or Subvert. */ '{kind}: {goal}', { kind: GOAL_KIND_NAMES[goalKind], goal });
}
