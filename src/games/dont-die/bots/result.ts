import { happens } from '../../../engine/bots';
import { type Boon, boonsOnOffer } from '../rules/boons';
import { clockAfter } from '../rules/clock';
import { stepsIn } from '../rules/devolving';
import type { Command } from '../rules/game';
import { checkOffering } from '../rules/hero-dice';
import { challengeOf, characterOf, othersThan } from '../rules/lookup';
import type { Challenge } from '../rules/state';
import { openOptions } from '../rules/survival';
import { chargeable, ownInPool, resultOf, type Verdict, verdictOf } from '../rules/verdict';
import type { View } from '../rules/view';
import { devolutions } from './challenge';
import { isAntagonist, type Table } from './table';

/** Only a Tension Point brings a way out, so a table without one wants the Clock to run down. */
function clockWish(view: View): 1 | -1 {
  return openOptions(view).length > 0 ? 1 : -1;
}

function boonsFor({ view, random }: Table, challenge: Challenge, verdict: Verdict, wish: 1 | -1): Boon[] {
  if (!verdict.boons) return [];
  const swung = { ...view, clock: clockAfter(view, wish * verdict.swing) };
  const useful = boonsOnOffer(swung, challenge).filter((boon) =>
    boon.buys === 'minute' ? boon.by === wish : boon.buys !== 'fact',
  );
  const offers = random.shuffle(useful);
  return Array.from({ length: verdict.boons }, (_, at) => offers[at] ?? { buys: 'fact' });
}

function settle(table: Table, challenge: Challenge): Command {
  const { view, random } = table;
  const verdict = verdictOf(view, challenge);
  if (verdict.result === 'blitz') {
    const swing = clockWish(view);
    return { type: 'settle', swing, boons: boonsFor(table, challenge, verdict, swing) };
  }
  if (verdict.result !== 'skate') return { type: 'settle' };
  const devolve = devolutions(view, challenge.who);
  const failure = random.pick(verdict.unbeaten);
  const toll = ownInPool(view, challenge).find(
    (asset) => asset.against !== failure && stepsIn(asset) > devolve.filter((id) => id === asset.id).length,
  );
  return { type: 'settle', devolve, failure, toll: toll?.id };
}

function heroDie(table: Table, { who, givenUp }: Challenge): Command | undefined {
  const { view, style, random } = table;
  // Once an Asset has been given up, the table has already had its chance to offer.
  if (givenUp.length || checkOffering(view) || !happens(random, style.offersHeroDie)) return undefined;
  const friend = othersThan(view, characterOf(view, who)).find(({ id }) => !isAntagonist(table, id));
  const [sides] = view.heroPool;
  return friend && sides && { type: 'offer-hero-die', by: friend.id, sides };
}

/** Against a Death the table tries Charges, then a Hero die, then the last ditch. Then it settles. */
export function afterTheRoll(table: Table): Command {
  const { view, style, random } = table;
  const challenge = challengeOf(view);
  const result = resultOf(challenge);
  if (result === 'blitz') return settle(table, challenge);
  const hasMissed = (id: string): boolean =>
    challenge.dice.some(({ asset, face, extra }) => asset === id && !extra && face < challenge.baseDifficulty);
  const charged = chargeable(view, challenge).find(
    ({ id, charges }) => charges > 0 && (result === 'death' || view.ruleSet.burntCharge !== 'rerolls' || hasMissed(id)),
  );
  if (charged && (result === 'death' || happens(random, style.burnsOnSkate))) {
    return { type: 'burn-charge', asset: charged.id };
  }
  if (result !== 'death') return settle(table, challenge);
  const spare = view.ruleSet.lastDitch ? ownInPool(view, challenge).at(-1) : undefined;
  return heroDie(table, challenge) ?? (spare ? { type: 'last-ditch', asset: spare.id } : settle(table, challenge));
}
