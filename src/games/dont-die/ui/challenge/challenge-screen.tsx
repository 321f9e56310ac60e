import { ArrowLeft, Dices, Hand, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { counted, isolate } from '../../../../engine';
import { Button, checkLength, Screen, translate, useDialog } from '../../../../ui';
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
import { FacePad } from '../parts/face-pad';
import { StatusStrip } from '../parts/meters';
import { DangersColumn } from './dangers-column';
import { OddsColumn } from './odds-column';
import { discardPlan, type Plan, setPlanAside, showPlan } from './plan';
import { PoolColumn } from './pool-column';
import { RefusalDialog } from './refusal-dialog';

function advice(view: View, plan: Plan, unready: string | undefined): string {
  const { kind, who, dangers, fresh } = plan;
  if (!who) return 'Pick who is in danger. Any other player is the Challenger, and sets the Dangers.';
  const faced = dangers.length + fresh.length + unfinishedGoals(view, kind).length;
  if (kind === 'final' && faced < suggestedForFinal(view)) {
    return unready ?? `${counted(suggestedForFinal(view), 'Danger')} would suit an ending.`;
  }
  const { name } = characterOf(view, who);
  if (!unready && diceOf(view, plan).length === 1)
    return `${isolate(name)} has only the free d6. Each Asset that fits adds a die.`;
  return (
    unready ??
    `${isolate(name)} builds a pool and rolls${kind === 'code-red' ? '. Only a Blitz will do' : ', or refuses'}.`
  );
}

function Stakes({ view, option }: { view: View; option: string }): VNode {
  const { lives } = standingOf(view, optionOf(view, option));
  return (
    <p class="dd-stakes">
      <b class="sign">The last roll</b> A Blitz or a Skate wins the game
      {lives > 0 && `, for ${counted(lives, 'life', 'lives')}`}. A Death loses this way out for good.
    </p>
  );
}

export function ChallengeScreen({ table, plan }: AtTable & { plan: Plan }): VNode {
  const view = table.view.value;
  const [dialog, open, close] = useDialog<'faces' | 'refuse'>();
  const planning = { table, plan, change: (changes: Partial<Plan>) => showPlan(table, { ...plan, ...changes }) };
  const longNeed = checkLength('The Need', plan.need ?? '', MOST.phrase);
  const unready = plan.who ? (longNeed ?? checkTerms(view, plan)?.reason) : 'Pick who is in danger first.';
  const roll = (faces?: number[]): Command => ({ type: 'roll', terms: plan, pool: plan, faces });
  return (
    <Screen
      class={`dd-challenge dd-${plan.kind}`}
      prompt={
        <>
          <b>{translate(CHALLENGE_NAMES[plan.kind])}.</b>{' '}
          <span class="muted">{advice(view, plan, translate(unready))}</span>
        </>
      }
      actions={
        <>
          <Button big icon={ArrowLeft} aria-label="Back to the table" onPress={() => setPlanAside(table, plan)}>
            Back
          </Button>
          <Button big icon={Trash2} aria-label="Discard the Challenge" onPress={() => discardPlan(table)} />
          <Button
            big
            blocked={(plan.who && checkRefusable(view, plan)?.reason) || unready}
            onPress={() => open('refuse')}
          >
            Refuse
          </Button>
          <Button big icon={Hand} blocked={unready} onPress={() => open('faces')}>
            Real dice
          </Button>
          <Button kind="main" icon={Dices} blocked={unready} onPress={() => table.send(roll())}>
            Roll
          </Button>
        </>
      }
    >
      <StatusStrip view={view} />
      {plan.kind === 'final' && plan.option && <Stakes view={view} option={plan.option} />}
      <div class="dd-split dd-columns">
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
