import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Owed } from '../rules/owed';
import { Alarm } from './arc/alarm';
import { EndingScreen } from './arc/ending';
import { NewOption } from './arc/new-option';
import { CodeRed, ZeroChallenge } from './arc/point-challenges';
import { ThePrice } from './arc/the-price';
import { ThirdCharge } from './arc/third-charge';
import { NewCoreDanger, Tally } from './arc/worse-dangers';
import type { AtTable } from './at-table';
import { ChallengeScreen } from './challenge/challenge-screen';
import { currentPlan } from './challenge/plan';
import { ResultScreen } from './result/result-screen';
import { TableScreen } from './table/table-screen';

const SCREENS: Record<Owed, ComponentType<AtTable>> = {
  play: TableScreen,
  intro: TableScreen,
  result: ResultScreen,
  growth: ThirdCharge,
  point: Alarm,
  danger: NewCoreDanger,
  tally: Tally,
  'code-red': CodeRed,
  zero: ZeroChallenge,
  option: NewOption,
  lives: ThePrice,
  over: EndingScreen,
};

/** Whatever the table owes next. */
export function GameScreen({ table }: AtTable): VNode {
  const { owed, mode } = table.view.value;
  const plan = currentPlan(table);
  const Owing = SCREENS[owed];
  const root = useRef<HTMLDivElement>(null);
  const showing = plan ? 'plan' : owed;
  const shown = useRef(showing);
  // The button that led here is gone, and a keyboard would otherwise start again from the top bar.
  useLayoutEffect(() => {
    if (shown.current !== showing && document.activeElement === document.body) root.current?.focus();
    shown.current = showing;
  }, [showing]);
  return (
    <div ref={root} class="dd-game accented" data-mode={mode} tabIndex={-1}>
      {plan ? <ChallengeScreen table={table} plan={plan} /> : <Owing table={table} />}
    </div>
  );
}
