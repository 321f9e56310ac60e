import { EyeOff, HandCoins, Pill, Soup, Target } from 'lucide-preact';
import type { VNode } from 'preact';
import { t, translate } from '../../../../ui';
import { cardOf } from '../../rules/event-deck';
import { type Card, RESOURCES } from '../../rules/fields';
import { isNothing, signed } from '../../rules/supplies';
import type { View } from '../../rules/view';
import { unitOf } from '../resource-names';
import type { AtTable } from '../table';

export const RESOURCE_ICONS = { food: Soup, medicine: Pill, ammo: Target };

/** The card on the table, if it has yet to change the store. */
export function changingCard(view: View): Card | undefined {
  const card = view.phase === 'event' && view.card ? cardOf(view, view.card.id) : undefined;
  return card && !isNothing(card.change) ? card : undefined;
}

/** Real tokens have no count to show, so their place says what the card on the table adds or takes. */
function TokenStore({ view }: { view: View }): VNode {
  const card = changingCard(view);
  if (!card) {
    return (
      <p class="gs-store gs-by-hand panel muted">
        <HandCoins /> {t('Supplies are real tokens. Pass them by hand.')}
      </p>
    );
  }
  const { change, marked } = card;
  return (
    <ul class="gs-store gs-token-moves" aria-label={t('Tokens to move')}>
      {RESOURCES.filter((resource) => change[resource] !== 0).map((resource) => {
        const Icon = RESOURCE_ICONS[resource];
        const putIn = resource === 'food' && marked ? t('Put in, marked') : t(/* Tokens, into the store. */ 'Put in');
        return (
          <li key={resource} class="panel">
            <b class="figure accent" dir="ltr">
              {signed(change[resource])}
            </b>{' '}
            <span class="eyebrow">
              <Icon /> {translate(unitOf(resource, Math.abs(change[resource])))}
            </span>{' '}
            <small>{change[resource] > 0 ? putIn : t(/* Tokens, from the store. */ 'Take out')}</small>
          </li>
        );
      })}
    </ul>
  );
}

export function Store({ table }: AtTable): VNode {
  const { store, marked, options } = table.view.value;
  if (options.tokens) return <TokenStore view={table.view.value} />;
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
              <Icon /> {translate(unitOf(resource, count))}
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
