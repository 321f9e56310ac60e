import * as v from 'valibot';
import { byId, msg, type Refusal, refuse } from '../../../engine';
import { KIND_NAMES } from '../content/terms';
import type { PoolDie } from './dice';
import type { Stakes } from './fields';
import { Ids } from './fields';
import { assetOf, characterOf, nameOf, parentId } from './lookup';
import { challengeOdds, type Odds } from './odds';
import { unlessAlive } from './owed';
import type { Asset, State } from './state';

export const Pool = v.object({
  own: Ids,
  /** One Asset from each helper. */
  lent: v.optional(Ids),
  /** Whether the Archetype is evoked. */
  exploding: v.optional(v.boolean()),
});
export type Pool = v.InferInput<typeof Pool>;

/** Why an Asset cannot be rolled in this Challenge, if it cannot. */
export function checkRollable({ name, sides, lost, against }: Asset, { threats }: Stakes): Refusal | undefined {
  if (!sides)
    return refuse(
      'no-die',
      lost
        ? msg('“{asset}” is lost.', { asset: name })
        : msg('“{asset}” has no die until its second mark.', { asset: name }),
    );
  if (against && !byId(threats, against))
    return refuse('wrong-danger', msg('This Failure helps only against “{danger}”.', { danger: name }));
  return undefined;
}

export function checkHelper(state: State, stakes: Stakes, helper: string): Refusal | undefined {
  const character = characterOf(state, helper);
  if (helper === stakes.who) return refuse('own-helper', msg('A helper is another character.'));
  if (byId(stakes.threats, helper))
    return refuse('rival-helper', msg('{name} is interfering, and cannot help.', { name: character.name }));
  return unlessAlive(character);
}

export function checkPool(state: State, stakes: Stakes, { own, lent = [] }: Pool): Refusal | undefined {
  const foreign = own.find((id) => parentId(id) !== stakes.who);
  if (foreign)
    return refuse(
      'not-own',
      msg('That Asset is {name}’s, who could lend it.', { name: nameOf(state, parentId(foreign)) }),
    );
  const kinds = own.map((id) => assetOf(state, id).kind);
  const twice = kinds.find((kind, place) => kinds.indexOf(kind) < place);
  if (twice) return refuse('one-of-each', msg('A pool takes only one {kind}.', { kind: KIND_NAMES[twice] }));
  const helpers = lent.map(parentId);
  if (new Set(helpers).size < helpers.length) return refuse('one-each', msg('Each helper lends one Asset.'));
  return (
    helpers.map((helper) => checkHelper(state, stakes, helper)).find(Boolean) ??
    [...own, ...lent].map((id) => checkRollable(assetOf(state, id), stakes)).find(Boolean)
  );
}

/** The free d6, then a die for each Asset. */
export function diceOf(state: State, { own, lent = [] }: Pool): PoolDie[] {
  const dice = [...own, ...lent].flatMap((asset) => {
    const { sides } = assetOf(state, asset);
    return sides ? [{ sides, asset }] : [];
  });
  return [{ sides: 6 }, ...dice];
}

export function oddsOf({ kind, threats }: Stakes, dice: readonly PoolDie[], exploding: boolean): Odds {
  const odds = challengeOdds({
    dice: dice.map((die) => die.sides),
    difficulties: threats.map((threat) => threat.difficulty),
    exploding,
  });
  return kind === 'code-red' ? { blitz: odds.blitz, skate: 0, death: 1 - odds.blitz } : odds;
}
