import type { ComponentType, VNode } from 'preact';
import { useKeptFocus } from '../../../ui/kept-focus';
import type { Owed } from '../rules/owed';
import { Alarm } from './arc/alarm';
import { Casting } from './arc/casting';
import { EndingScreen } from './arc/ending';
import { NamingDisaster } from './arc/naming-disaster';
import { NewOption } from './arc/new-option';
import { Opening, openingIsDue } from './arc/opening';
import { CodeRed, ZeroChallenge } from './arc/point-challenges';
import { PriceScreen } from './arc/price-screen';
import { ThirdCharge } from './arc/third-charge';
import { NewCoreDanger, Tally } from './arc/worse-dangers';
import type { AtTable } from './at-table';
import { BriefingScreen, briefingIsDue } from './briefing/briefing';
import { ChallengeScreen } from './challenge/challenge-screen';
import { halfSetPlan } from './challenge/plan';
import { ReplayedMap } from './map/replayed-map';
import { ResultScreen } from './result/result-screen';
import { TableScreen } from './table/table-screen';

const SCREENS: Record<Owed, ComponentType<AtTable>> = {
  disaster: NamingDisaster,
  cast: Casting,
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
  lives: PriceScreen,
  over: EndingScreen,
};

/** Whatever the table owes next. */
export function GameScreen({ table }: AtTable): VNode {
  const { owed, mode } = table.view.value;
  const halfSet = halfSetPlan(table);
  const Owing = briefingIsDue(table) ? BriefingScreen : openingIsDue(table) ? Opening : SCREENS[owed];
  const screen =
    halfSet?.aside === false ? <ChallengeScreen table={table} plan={halfSet.plan} /> : <Owing table={table} />;
  return (
    <div ref={useKeptFocus()} class="dd-game accented" data-mode={mode} tabIndex={-1}>
      {table.replayedAt.value === undefined ? screen : <ReplayedMap table={table}>{screen}</ReplayedMap>}
    </div>
  );
}
