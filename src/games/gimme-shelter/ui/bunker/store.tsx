import { EyeOff, Pill, Soup, Target } from 'lucide-preact';
import type { VNode } from 'preact';
import { t, translate } from '../../../../ui';
import { RESOURCES } from '../../rules/fields';
import { RESOURCE_UNITS } from '../resource-names';
import type { AtTable } from '../table';

export const RESOURCE_ICONS = { food: Soup, medicine: Pill, ammo: Target };

export function Store({ table }: AtTable): VNode {
  const { store, marked } = table.view.value;
  return (
    <ul class="gs-store" aria-label={t('The store')}>
      {RESOURCES.map((resource) => {
        const count = store[resource];
        const Icon = count === undefined ? EyeOff : RESOURCE_ICONS[resource];
        return (
          <li key={resource} class="panel">
            {count === undefined ? (
              <b class="sign muted" role="img" aria-label={t(/* Read out in place of a hidden count. */ 'Secret')}>
                ?
              </b>
            ) : (
              <b class="figure" data-long={count > 99}>
                {count}
              </b>
            )}{' '}
            <span class="eyebrow">
              <Icon /> {translate(RESOURCE_UNITS[resource])}
            </span>
            {resource === 'food' && marked ? (
              <small class="harm">
                {' '}
                {t(/* Rations that harm whoever eats them. */ '{count} marked', { count: marked })}
              </small>
            ) : null}
          </li>
        );
      })}
    </ul>
  );
}
