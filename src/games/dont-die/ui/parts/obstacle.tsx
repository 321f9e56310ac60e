import { Square, SquareCheck, SquareX } from 'lucide-preact';
import type { VNode } from 'preact';
import { translate } from '../../../../ui';
import { obstacleName } from '../../rules/lookup';
import type { Obstacle, State } from '../../rules/state';
import { STATUS_NAMES } from './names';

const BOXES = { open: Square, cleared: SquareCheck, blocked: SquareX };

export function ObstacleBox({ status }: Pick<Obstacle, 'status'>): VNode {
  const Box = BOXES[status];
  return <Box role="img" aria-hidden="false" aria-label={translate(STATUS_NAMES[status])} />;
}

export function ObstacleLine({ state, obstacle }: { state: State; obstacle: Obstacle }): VNode {
  return (
    <span class="dd-obstacle" data-status={obstacle.status}>
      <ObstacleBox status={obstacle.status} /> <bdi>{translate(obstacleName(state, obstacle))}</bdi>
    </span>
  );
}
