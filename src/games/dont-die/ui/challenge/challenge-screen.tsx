import { ArrowLeft, Dices, Hand, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg, type Phrase } from '../../../../engine';
import { Button, checkLength, Screen, t, translate, useDialog } from '../../../../ui';
import { CHALLENGE_NAMES } from '../../content/terms';
import { checkRefusable } from '../../rules/challenge';
import { MOST } from '../../rules/fields';
import type { Command } from '../../rules/game';
import { characterOf, optionOf } from '../../rules/lookup';
import { diceOf } from '../../rules/pool';
import { standingOf } from '../../rules/survival';
import { checkTerms, suggestedForFinal, unfinishedGoals } from '../../rules/terms';
import type { View } from '../../rules/view';
import type { AtTable } from '../at-table';
import { hasFewDangers } from '../parts/danger';
import { FacePad } from '../parts/face-pad';
import { StatusStrip } from '../parts/meters';
import { ChallengeSentence } from './challenge-sentence';
import { DangersColumn } from './dangers-column';
import { OddsColumn } from './odds-column';
import { discardPlan, type Plan, setPlanAside, showPlan } from './plan';
import { PoolColumn } from './pool-column';
import { RefusalDialog } from './refusal-dialog';

function advice(view: View, plan: Plan, unready: Phrase | undefined): Phrase {
  const { kind, who, dangers, fresh } = plan;
  if (!who) return msg('Pick who is in danger. Any other player is the Challenger, and sets the Dangers.');
  const faced = dangers.length + fresh.length + unfinishedGoals(view, kind).length;
  if (kind === 'final' && faced < suggestedForFinal(view)) {
    return (
      unready ??
      msg('{count, plural, one {# Danger} other {# Dangers}} would suit an ending.', { count: suggestedForFinal(view) })
    );
  }
  const { name } = characterOf(view, who);
  if (unready) return unready;
  if (diceOf(view, plan).length === 1)
    return msg('{name} has only the free d6. Each Asset that fits adds a die.', { name });
  return kind === 'code-red'
    ? msg('{name} builds a pool and rolls. Only a Blitz will do.', { name })
    : msg('{name} builds a pool and rolls, or refuses.', { name });
}

function Stakes({ view, option }: { view: View; option: string }): VNode {
  const { lives } = standingOf(view, optionOf(view, option));
  return (
    <p class="dd-stakes">
      <b class="sign">{t('The last roll')}</b>{' '}
      {lives > 0
        ? t('A Blitz or a Skate wins the game, for {lives, plural, one {# life} other {# lives}}.', { lives })
        : t('A Blitz or a Skate wins the game.')}{' '}
      {t('A Death loses this way out for good.')}
    </p>
  );
}

export function ChallengeScreen({ table, plan }: AtTable & { plan: Plan }): VNode {
  const view = table.view.value;
  const [dialog, open, close] = useDialog<'faces' | 'refuse'>();
  const planning = { table, plan, change: (changes: Partial<Plan>) => showPlan(table, { ...plan, ...changes }) };
  const longNeed = checkLength(msg('The Need'), plan.need ?? '', MOST.phrase);
  const unready = plan.who ? (longNeed ?? checkTerms(view, plan)?.reason) : msg('Pick who is in danger first.');
  const roll = (faces?: number[]): Command => ({ type: 'roll', terms: plan, pool: plan, faces });
  return (
    <Screen
      class={`dd-challenge dd-${plan.kind}`}
      prompt={
        <>
          <b>{t(/* Makes a sentence of a title. */ '{heading}.', { heading: CHALLENGE_NAMES[plan.kind] })}</b>{' '}
          <span class="muted">{translate(advice(view, plan, unready))}</span>
        </>
      }
      actions={
        <>
          <Button big icon={ArrowLeft} aria-label={t('Back to the table')} onPress={() => setPlanAside(table, plan)}>
            {t('Back')}
          </Button>
          <Button big icon={Trash2} aria-label={t('Discard the Challenge')} onPress={() => discardPlan(table)} />
          <Button
            big
            blocked={(plan.who && checkRefusable(view, plan)?.reason) || unready}
            onPress={() => open('refuse')}
          >
            {t(/* A verb: refuse the Challenge. */ 'Refuse')}
          </Button>
          <Button big icon={Hand} blocked={unready} onPress={() => open('faces')}>
            {t('Real dice')}
          </Button>
          <Button kind="main" icon={Dices} blocked={unready} onPress={() => table.send(roll())}>
            {t(/* A verb, on a button. */ 'Roll')}
          </Button>
        </>
      }
    >
      <StatusStrip view={view} />
      {plan.kind === 'final' && plan.option && <Stakes view={view} option={plan.option} />}
      <ChallengeSentence {...planning} />
      <div class="dd-split dd-columns" data-sparse={hasFewDangers(view)}>
        <DangersColumn {...planning} />
        <PoolColumn {...planning} />
        <OddsColumn {...planning} />
      </div>
      {dialog === 'faces' && (
        <FacePad
          table={table}
          roller={plan.who}
          pool={diceOf(view, plan)}
          exploding={plan.exploding}
          command={roll}
          onClose={close}
        />
      )}
      {dialog === 'refuse' && plan.who && <RefusalDialog table={table} plan={plan} onClose={close} />}
    </Screen>
  );
}
