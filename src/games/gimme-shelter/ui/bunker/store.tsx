import { EyeOff, Pill, Soup, Target } from 'lucide-preact';
import type { VNode } from 'preact';
import { RESOURCES } from '../../rules/fields';
import type { AtTable } from '../table';

export const RESOURCE_ICONS = { food: Soup, medicine: Pill, ammo: Target };

export function Store({ table }: AtTable): VNode {
  const { store, marked } = table.view.value;
  return (
    <ul class="gs-store" aria-label="The store">
      {RESOURCES.map((resource) => {
        const count = store[resource];
        const Icon = count === undefined ? EyeOff : RESOURCE_ICONS[resource];
        return (
          <li key={resource} class="panel">
            {count === undefined ? (
              <b class="sign muted" role="img" aria-label="Secret">
                ?
              </b>
            ) : (
              <b class="figure" data-long={count > 99}>
                {count}
              </b>
            )}{' '}
            <span class="eyebrow">
              <Icon /> {resource}
            </span>
            {resource === 'food' && marked ? <small class="harm"> {marked} marked</small> : null}
          </li>
        );
      })}
    </ul>
  );
}
