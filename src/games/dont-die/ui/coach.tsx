import type { VNode } from 'preact';
import { Coach } from '../../../parts/lesson/coach';
import { ABOUT } from '../about';
import { TIPS } from '../content/tips';
import { verdictOf } from '../rules/verdict';
import type { AtTable, GameTable } from './at-table';
import { halfSetPlan } from './challenge/plan';

/** What is on the screen now, of the things that the coach explains. */
function happening(table: GameTable): keyof typeof TIPS | undefined {
  const view = table.view.value;
  const { owed, challenge, survival } = view;
  if (halfSetPlan(table)?.aside === false) return 'challenge';
  if (owed === 'point') return 'point';
  if (owed === 'option' || (owed === 'play' && survival.length > 0)) return 'option';
  if (owed !== 'result' || !challenge) return undefined;
  const { result, boons } = verdictOf(view, challenge);
  if (result === 'skate' || result === 'death') return result;
  return result === 'blitz' && boons > 0 ? 'boon' : undefined;
}

export function TableCoach({ table }: AtTable): VNode {
  const id = happening(table);
  return <Coach game={ABOUT.id} table={table} tip={id && { id, ...TIPS[id] }} moment={table.view.value.round} />;
}
