import { type Message, msg } from '../../../../engine';
import type { ObstacleStatus, Side } from '../../rules/fields';

export const SIDE_NAMES: Record<Side, Message> = {
  protagonist: msg(/* A player’s faction. */ 'protagonist'),
  antagonist: msg(/* A player’s faction. */ 'antagonist'),
};

export const STATUS_NAMES: Record<ObstacleStatus, Message> = {
  open: msg(/* Said of an Obstacle that can still be cleared. */ 'obstacle::open'),
  cleared: msg(/* Said of an Obstacle. */ 'obstacle::cleared'),
  blocked: msg(/* Said of an Obstacle that can no longer be cleared. */ 'obstacle::blocked'),
};
