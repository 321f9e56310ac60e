import { Lock, MessageSquarePlus, Timer, Trash2, X, Zap } from 'lucide-preact';
import type { VNode } from 'preact';
import { counted } from '../../../../engine/words';
import { Button } from '../../../../ui/button';
import { Field } from '../../../../ui/field';
import { type Boon, boonKey, boonsOnOffer } from '../../rules/boons';
import type { View } from '../../rules/game';
import { assetOf, challengeOf, dangerOf } from '../../rules/lookup';
import { Group } from '../parts/picks';
import type { Settling } from './choices';

const ICONS = { charge: Zap, fact: MessageSquarePlus, lock: Lock, removal: Trash2, minute: Timer };

export const CLOCK_WAYS = { 1: 'More time', [-1]: 'Nearer a way out' };
const USES = {
  charge: 'Rerolls; 3 grow it',
  fact: 'Make it true',
  lock: 'Out for this scene',
  removal: 'Gone for good',
};

function boonName(view: View, boon: Boon): string {
  if (boon.buys === 'fact') return 'A new fact';
  if (boon.buys === 'minute') return boon.by > 0 ? 'A minute up' : 'A minute down';
  if (boon.buys === 'charge') return `Charge ${assetOf(view, boon.asset).name}`;
  return `${boon.buys === 'lock' ? 'Lock' : 'Remove'} ${dangerOf(view, boon.danger).name}`;
}

export function Boons({ view, choices: { boons = [] }, reckoning, choose }: Settling): VNode {
  const left = reckoning.verdict.boons - boons.length;
  return (
    <Group label={`${counted(reckoning.verdict.boons, 'Boon')} · ${left} to spend`} class="dd-list">
      {boons.map((boon, place) => {
        const name = boonName(view, boon);
        const Icon = ICONS[boon.buys];
        const takeBack = (
          <Button
            kind="ghost"
            icon={X}
            aria-label={`Take back: ${name}`}
            onPress={() => choose({ boons: boons.toSpliced(place, 1) })}
          />
        );
        return (
          <div key={place} class="dd-boon">
            <Icon />
            {boon.buys === 'fact' ? (
              <Field
                label={name}
                quietLabel
                placeholder="Say the fact, or type it"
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
          {boonsOnOffer(reckoning.ledger.state, challengeOf(view)).map((boon) => (
            <Button
              key={boonKey(boon)}
              class="button-row"
              icon={ICONS[boon.buys]}
              onPress={() => choose({ boons: [...boons, boon] })}
            >
              {boonName(view, boon)}{' '}
              <small class="muted">{boon.buys === 'minute' ? CLOCK_WAYS[boon.by] : USES[boon.buys]}</small>
            </Button>
          ))}
        </div>
      )}
    </Group>
  );
}
