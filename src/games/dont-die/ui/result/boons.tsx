import { Lock, MessageSquarePlus, Timer, Trash2, X, Zap } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg } from '../../../../engine';
import { Group } from '../../../../parts/picks';
import { Button, Field, rich, t, translate } from '../../../../ui';
import { type Boon, boonKey, boonsOnOffer } from '../../rules/boons';
import { afterSettling, outlookAt } from '../../rules/forecast';
import { assetOf, challengeOf, dangerOf } from '../../rules/lookup';
import type { View } from '../../rules/view';
import { Term } from '../parts/term';
import type { Settling } from './choices';

const ICONS = { charge: Zap, fact: MessageSquarePlus, lock: Lock, removal: Trash2, minute: Timer };

/** What moving the Clock up or down is good for, once this slip is accepted. */
export function clockMoveHint({ view, choices }: Pick<Settling, 'view' | 'choices'>, by: 1 | -1): string {
  const atZero = outlookAt(afterSettling(view, choices), 0);
  if (atZero !== 'point' && atZero !== 'doom') return t('No longer matters');
  if (by > 0) return t('More time');
  return atZero === 'doom' ? t('Nearer Doom') : t('Nearer a way out');
}

const USES = {
  charge: msg(/* A Charge buys a reroll, and three improve the Asset. */ 'Rerolls; 3 grow it'),
  fact: msg('Make it true'),
  lock: msg('Out for this scene'),
  removal: msg('Gone for good'),
};

function boonName(view: View, boon: Boon): string {
  if (boon.buys === 'fact') return t('A new fact');
  if (boon.buys === 'minute')
    return boon.by > 0 ? t(/* Moves the Clock. */ 'A minute up') : t(/* Moves the Clock. */ 'A minute down');
  if (boon.buys === 'charge')
    return t(/* A verb: put a Charge on this Asset. */ 'Charge {asset}', { asset: assetOf(view, boon.asset).name });
  const danger = dangerOf(view, boon.danger).name;
  return boon.buys === 'lock'
    ? t(/* A verb: keep it out of this scene. */ 'Lock {danger}', { danger })
    : t('Remove {danger}', { danger });
}

export function Boons({ view, choices, reckoning, choose }: Settling): VNode {
  const { boons = [] } = choices;
  const left = reckoning.verdict.boons - boons.length;
  return (
    <Group
      label={rich('After the telling: <term>{count, plural, one {# Boon} other {# Boons}}</term> · {left} to spend', {
        term: (words) => <Term id="boon">{words}</Term>,
        count: reckoning.verdict.boons,
        left,
      })}
      class="dd-list"
    >
      {boons.map((boon, place) => {
        const name = boonName(view, boon);
        const Icon = ICONS[boon.buys];
        const takeBack = (
          <Button
            kind="ghost"
            icon={X}
            aria-label={t('Take back: {boon}', { boon: name })}
            onPress={() => choose({ boons: boons.toSpliced(place, 1) })}
          />
        );
        return (
          <div key={place} class="choice dd-boon">
            <Icon />
            {boon.buys === 'fact' ? (
              <Field
                label={name}
                quietLabel
                placeholder={t('Say the fact, or type it')}
                value={boon.text ?? ''}
                onChange={(text) => choose({ boons: boons.with(place, { buys: 'fact', text }) })}
              />
            ) : (
              <b>{name}</b>
            )}
            {takeBack}
          </div>
        );
      })}
      {left > 0 && (
        <div class="tiles dd-boon-offers">
          {boonsOnOffer(reckoning.step.state, challengeOf(view)).map((boon) => (
            <Button
              key={boonKey(boon)}
              class="button-row"
              icon={ICONS[boon.buys]}
              onPress={() => choose({ boons: [...boons, boon] })}
            >
              {boonName(view, boon)}{' '}
              <small class="muted">
                {boon.buys === 'minute' ? clockMoveHint({ view, choices }, boon.by) : translate(USES[boon.buys])}
              </small>
            </Button>
          ))}
        </div>
      )}
    </Group>
  );
}
