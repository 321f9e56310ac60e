import { Repeat } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, guardTaps, t } from '../../../../ui';
import { living, playerOf } from '../../rules/lookup';
import { checkKindDue } from '../../rules/terms';
import type { AtTable } from '../at-table';
import { discardPlan, halfSetPlan, openPlan, type Plan, repeatedPlan, showPlan } from './plan';

function WaitingChallenge({ table, plan }: AtTable & { plan: Plan }): VNode {
  const resume = (): void => {
    guardTaps();
    showPlan(table, plan);
  };
  return (
    <div class="dd-same">
      <p class="eyebrow accent">
        {table.view.value.clock === 0 ? t('One Challenge, then the Tension Point') : t('A Challenge is waiting')}
      </p>
      <Button kind="outline" onPress={resume}>
        {t('Go back to it')}
      </Button>
      <Button onPress={() => discardPlan(table)}>{t('Discard it')}</Button>
    </div>
  );
}

/** Offers the Challenge that was set aside, or else the last one again for another character. */
export function NextChallenge({ table }: AtTable): VNode | null {
  const view = table.view.value;
  const halfSet = halfSetPlan(table);
  if (halfSet) return <WaitingChallenge table={table} plan={halfSet.plan} />;
  const { previous } = view;
  if (!previous || checkKindDue(view, previous.stakes.kind)) return null;
  const next = living(view).filter(({ id }) => !previous.faced.includes(id));
  if (next.length === 0) return null;
  return (
    <div class="dd-same">
      <p class="eyebrow">
        <Repeat /> {t(/* Buttons with names follow. */ 'Same Challenge for')}
      </p>
      {next.map(({ id, name, player }) => (
        <Button
          key={id}
          aria-description={playerOf(view, player).name}
          onPress={() => openPlan(table, repeatedPlan(view, id))}
        >
          <span class="visually-hidden">{t('Same Challenge for {name}', { name })}</span>
          <span aria-hidden="true">
            {name} <small class="alias muted">{playerOf(view, player).name}</small>
          </span>
        </Button>
      ))}
    </div>
  );
}
