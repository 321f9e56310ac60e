import * as v from 'valibot';
import type { Draft, DraftValue } from '../../../../client/draft';
import { byId } from '../../../../engine';
import { guardTaps, toggled } from '../../../../ui';
import { checkDangerName } from '../../rules/dangers';
import type { ChallengeKind } from '../../rules/fields';
import { scenesEnded } from '../../rules/lending';
import { findAsset, findObstacle, living, othersThan, parentId, present } from '../../rules/lookup';
import { checkHelper, checkRollable, Pool } from '../../rules/pool';
import { singledOut } from '../../rules/roll-off';
import type { Player } from '../../rules/state';
import { checkDanger, checkKindDue, checkRoller, goalsToPursue, stakesOf, Terms } from '../../rules/terms';
import type { View } from '../../rules/view';
import type { GameTable } from '../at-table';

/** A Challenge as far as it has been set. `who` is empty until someone is picked. */
const Plan = v.required(v.object({ ...Terms.entries, ...Pool.entries, who: v.string() }), [
  'fresh',
  'rivals',
  'lent',
  'exploding',
]);
export type Plan = v.InferOutput<typeof Plan>;

export interface Planning {
  table: GameTable;
  plan: Plan;
  change(changes: Partial<Plan>): void;
}

const BLANK: Plan = { kind: 'plain', who: '', dangers: [], fresh: [], rivals: [], own: [], lent: [], exploding: false };

const FIELDS = {
  plan: v.optional(Plan),
  /** Set by Back, to the number of scenes that have ended. The plan lapses when another ends. */
  asideAt: v.optional(v.number()),
  /** Tells the buttons that open a Challenge apart, so that each resumes only its own. */
  openedWith: v.string(),
};

/** The draft lapses when the Challenge is settled. The roll does not clear it, so that Undo brings it back. */
function planDraft(table: GameTable, round = table.view.value.round): Draft<DraftValue<typeof FIELDS>> {
  return table.draft({ key: 'challenge', moment: round, fields: FIELDS, initial: { openedWith: '{}' } });
}

export const showPlan = (table: GameTable, plan: Plan): void => planDraft(table).set({ plan, asideAt: undefined });

export function openPlan(table: GameTable, start: Partial<Plan>): void {
  const [first, second] = living(table.view.value);
  const draft = planDraft(table);
  const openedWith = JSON.stringify(start);
  const resumed = draft.value.openedWith === openedWith ? halfSetPlan(table)?.plan : undefined;
  const plan = resumed ?? { ...BLANK, who: first && !second ? first.id : '', ...start };
  guardTaps();
  draft.set({ plan, asideAt: undefined, openedWith });
}

/** Undo can go back past a half-set Challenge, which must not turn up again when this one is settled. */
export function forgetNextPlan(table: GameTable): void {
  const next = planDraft(table, table.view.value.round + 1);
  if (next.value.plan) next.clear();
}

/** Shows the table. If a purchase has emptied the Clock, the Tension Point goes on waiting for this Challenge. */
export async function setPlanAside(table: GameTable, plan: Plan): Promise<void> {
  const { preparing, clock } = table.view.value;
  guardTaps();
  planDraft(table).set({ plan, asideAt: scenesEnded(table.view.value) });
  if (preparing && clock > 0) await table.send({ type: 'set-aside' });
}

export async function discardPlan(table: GameTable): Promise<void> {
  guardTaps();
  if (!table.view.value.preparing || (await table.send({ type: 'set-aside' }))) planDraft(table).clear();
}

/** The lent Assets after a tap on one. It takes the place of another from the same helper. */
export function lentAfterTap({ lent }: Plan, asset: string): string[] {
  const others = lent.filter((other) => other === asset || parentId(other) !== parentId(asset));
  return toggled(others, asset);
}

/** Everyone at the table but the roller's own player. */
export function challengersOf(view: View, who: string): Player[] {
  const roller = byId(view.characters, who);
  return roller ? othersThan(view, roller) : present(view);
}

/** Leaves out whatever an undo or a ruling has made impossible. */
function stillPossible(view: View, plan: Plan): Plan {
  const { kind } = plan;
  const alive = (id: string): boolean => byId(living(view), id) !== undefined;
  const who = alive(plan.who) && !checkRoller(view, kind, plan.who) ? plan.who : '';
  const terms = {
    ...plan,
    who,
    challenger: byId(challengersOf(view, who), plan.challenger)?.id,
    goal: byId(goalsToPursue(view), plan.goal)?.id,
    obstacle: findObstacle(view, plan.obstacle ?? '')?.status === 'open' ? plan.obstacle : undefined,
    dangers: plan.dangers.filter((id) => view.dangers.some((danger) => danger.id === id && !checkDanger(danger, kind))),
    fresh: plan.fresh.filter((name) => !checkDangerName(view, name)),
    rivals: plan.rivals.filter((id) => alive(id) && id !== who),
  };
  const stakes = stakesOf(view, terms);
  const rollable = (id: string): boolean => {
    const asset = findAsset(view, id);
    return asset !== undefined && !checkRollable(asset, stakes);
  };
  return {
    ...terms,
    own: plan.own.filter((id) => parentId(id) === who && rollable(id)),
    lent: plan.lent.filter((id) => rollable(id) && !checkHelper(view, stakes, parentId(id))),
  };
}

/** The Challenge that is half set, on the screen or aside. */
export function halfSetPlan(table: GameTable): { plan: Plan; aside: boolean } | undefined {
  const view = table.view.value;
  const { plan, asideAt } = planDraft(table).value;
  const aside = asideAt !== undefined;
  const due = (kind: ChallengeKind): boolean => !checkKindDue(view, kind);
  const stale =
    (plan?.kind === 'final' && !byId(view.survival, plan.option)) ||
    (plan?.kind === 'code-red' && singledOut(view) !== plan.who);
  const worthKeeping =
    !aside ||
    view.preparing ||
    (asideAt === scenesEnded(view) && (plan?.who || plan?.need || plan?.goal || plan?.dangers.length));
  if (plan && due(plan.kind) && !stale && worthKeeping) return { plan: stillPossible(view, plan), aside };
  // The log knows of a Challenge for which an Asset was bought, even where the draft is gone.
  const kind = (['zero', 'intro', 'plain'] as const).find(due);
  if (!view.preparing || !kind) return undefined;
  return { plan: stillPossible(view, { ...BLANK, kind, who: view.preparing }), aside: false };
}

/** The last Challenge again, for another character. */
export function repeatedPlan(view: View, who: string): Partial<Plan> {
  if (!view.previous) return { who };
  const { kind, need, obstacle, option, goal, threats } = view.previous.stakes;
  const among = (things: readonly { id: string }[]): string[] =>
    threats.flatMap(({ id }) => byId(things, id)?.id ?? []);
  return { kind, who, need, obstacle, option, goal, dangers: among(view.dangers), rivals: among(view.characters) };
}
