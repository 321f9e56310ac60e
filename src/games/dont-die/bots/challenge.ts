import { clamp } from '../../../engine';
import { happens } from '../../../engine/bots';
import { SITUATIONAL_DANGERS } from '../content/ideas';
import { checkDangerName } from '../rules/dangers';
import { devolutionsOwed, stepsIn } from '../rules/devolving';
import { ASSET_KINDS, type Stakes } from '../rules/fields';
import type { Command } from '../rules/game';
import { characterOf, living } from '../rules/lookup';
import { checkRollable, diceOf, oddsOf, type Pool } from '../rules/pool';
import type { Asset, Character } from '../rules/state';
import { checkDanger, dangerGuide, dangerLimits, stakesOf, suggestedForFinal, type Terms } from '../rules/terms';
import type { View } from '../rules/view';
import { freeName, idsOf, isAntagonist, type Table } from './table';

// Chances in percent, for every style.
const NEW_DANGER = 25;
const FEAR_APPLIES = 25;
const ANTAGONIST_INTERFERES = 33;

type Need = Pick<Terms, 'kind' | 'who' | 'obstacle' | 'option' | 'goal'>;

function dangersFor({ view, style, random }: Table, { kind }: Need): Pick<Terms, 'dangers' | 'fresh'> {
  const { leastCore, most, leastFresh } = dangerLimits(view, kind);
  const suggested =
    kind === 'final' ? suggestedForFinal(view) : dangerGuide(view, kind).fewest + random.pick(style.extraDangers);
  const count = clamp(suggested, leastCore + leastFresh, most);
  const usable = random.shuffle(view.dangers.filter((danger) => !checkDanger(danger, kind)));
  const cores = usable.filter(({ core }) => core).slice(0, leastCore);
  const isNew = leastFresh > 0 || !usable.length || (count > leastCore && happens(random, NEW_DANGER));
  const others = usable.filter((danger) => !cores.includes(danger)).slice(0, count - leastCore - Number(isNew));
  const check = (name: string): ReturnType<typeof checkDangerName> => checkDangerName(view, name);
  const fresh = isNew ? [freeName(SITUATIONAL_DANGERS, view.dangers.length - view.players.length, check)] : [];
  return { dangers: idsOf([...cores, ...others]), fresh };
}

function bestOf(assets: readonly Asset[], stakes: Stakes): Asset | undefined {
  let best: Asset | undefined;
  for (const asset of assets)
    if ((asset.sides ?? 0) > (best?.sides ?? 0) && !checkRollable(asset, stakes)) best = asset;
  return best;
}

function poolFor({ view, style, random }: Table, stakes: Stakes, friends: readonly Character[]): Pool {
  const { assets } = characterOf(view, stakes.who);
  const pool = { own: [] as string[], lent: [] as string[], exploding: happens(random, style.archetypeFits) };
  for (const kind of ASSET_KINDS) {
    const ofKind = assets.filter((asset) => asset.kind === kind);
    const best = bestOf(ofKind, stakes);
    if (best && (kind === 'failure' || happens(random, style.assetFits))) pool.own.push(best.id);
  }
  for (const friend of friends) {
    if (!happens(random, style.helps)) break;
    const best = bestOf(friend.assets, stakes);
    if (best) pool.lent.push(best.id);
  }
  return pool;
}

/** Takes each step from the largest die that is left, so that as few Assets as possible are lost. */
export function devolutions(view: View, who: string): string[] {
  const character = characterOf(view, who);
  const steps = character.assets.flatMap((asset) =>
    Array.from({ length: stepsIn(asset) }, (_, height) => ({ id: asset.id, height })),
  );
  return idsOf(steps.sort((a, b) => b.height - a.height).slice(0, devolutionsOwed(view, character)));
}

/** Puts a Challenge, and rolls or refuses it. Antagonists never help, and often interfere. */
export function challenge(table: Table, need: Need): Command {
  const { view, style, random } = table;
  const others = random.shuffle(living(view).filter(({ id }) => id !== need.who));
  const foes = others.filter(({ player }) => isAntagonist(table, player));
  const rival =
    foes.find(() => happens(random, ANTAGONIST_INTERFERES)) ??
    (happens(random, style.interferes) ? others[0] : undefined);
  const rivals = rival && need.kind !== 'code-red' ? [rival.id] : [];
  const fear = view.ruleSet.fears && happens(random, FEAR_APPLIES);
  const { dangers, fresh } = dangersFor(table, need);
  const terms = { dangers, fresh, rivals, fear, ...need };
  const stakes = stakesOf(view, terms);
  const friends = others.filter((other) => other !== rival && !foes.includes(other));
  const pool = poolFor(table, stakes, friends);
  const refuses =
    need.kind === 'plain' &&
    style.refusesAbove !== undefined &&
    100 * oddsOf(stakes, diceOf(view, pool), false).death > style.refusesAbove;
  return refuses ? { type: 'refuse', terms, devolve: devolutions(view, need.who) } : { type: 'roll', terms, pool };
}
