import type { VNode } from 'preact';
import { msg } from '../../../../engine';
import { t, translate } from '../../../../ui';
import { fateCardsAreReal, RESOURCES, type Supplies } from '../../rules/fields';
import { nameOf } from '../../rules/people';
import type { View } from '../../rules/view';
import { RESOURCE_ICONS } from '../bunker/store';
import { unitOf } from '../resource-names';

const STAND_INS = {
  food: msg('Coins, beans or sweets'),
  medicine: msg('Plasters or bottle caps'),
  ammo: msg('Dice or pebbles, small enough to hide'),
};

/** What the deal comes to in real tokens. It is the last count of them that the app gives. */
export function LayOut({ view, dealt }: { view: View; dealt: Supplies }): VNode {
  return (
    <>
      <ul class="gs-lay-out" aria-label={t('Tokens to lay out')}>
        {RESOURCES.map((resource) => {
          const Icon = RESOURCE_ICONS[resource];
          return (
            <li key={resource} class="panel">
              <b class="figure accent">{dealt[resource]}</b>{' '}
              <span class="sign">
                <Icon /> {translate(unitOf(resource, dealt[resource]))}
              </span>{' '}
              <small class="muted">{translate(STAND_INS[resource])}</small>
            </li>
          );
        })}
      </ul>
      <p class="gs-lead">
        <b>{t('Lay them out in front of {name}.', { name: nameOf(view, view.prepper) })}</b>{' '}
        {t('A large token can be 5 food. To cut some out, tap the menu, then Print.')}{' '}
        {fateCardsAreReal(view.options) && t('Disaster and Duration lie face down outside the door.')}
      </p>
    </>
  );
}
