import type { VNode } from 'preact';
import { Stepper, translate } from '../../../ui';
import { RESOURCES, type Supplies } from '../rules/fields';
import { signed } from '../rules/supplies';
import { RESOURCE_NAMES } from './resource-names';

interface ChangeProps {
  change: Supplies;
  most: number;
  /** The counts that may be shown. Those read as what they would become; the rest as a gain or a loss. */
  held?: Partial<Supplies>;
  onChange(change: Supplies): void;
}

export function ChangeSteppers({ change, most, held = {}, onChange }: ChangeProps): VNode {
  return (
    <div class="stack">
      {RESOURCES.map((resource) => {
        const count = held[resource];
        const amount = change[resource];
        return (
          <Stepper
            key={resource}
            label={translate(RESOURCE_NAMES[resource])}
            value={amount}
            min={-(count ?? most)}
            max={most}
            shown={count === undefined ? (amount ? signed(amount) : '±0') : String(count + amount)}
            onChange={(next) => onChange({ ...change, [resource]: next })}
          />
        );
      })}
    </div>
  );
}
