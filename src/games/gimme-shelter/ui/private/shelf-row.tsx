import type { ComponentChildren, VNode } from 'preact';
import { translate } from '../../../../ui';
import type { Resource } from '../../rules/fields';
import { RESOURCE_ICONS } from '../bunker/store';
import { unitOf } from '../resource-names';

interface ShelfRowProps {
  resource: Resource;
  count?: number;
  /** What can be done with it. */
  children: ComponentChildren;
}

export function ShelfRow({ resource, count, children }: ShelfRowProps): VNode {
  const Icon = RESOURCE_ICONS[resource];
  return (
    <div class="row gs-shelf-row">
      <Icon />
      <p>
        <b class="figure">{count}</b> {translate(unitOf(resource, count))}
      </p>
      {children}
    </div>
  );
}
