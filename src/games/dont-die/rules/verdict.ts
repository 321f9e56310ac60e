import { tripleIn } from './dice';
import type { Sides } from './fields';
import { assetOf } from './lookup';
import { type Beater, matchDice, type Roll, scoreRoll } from './scoring';
import type { Asset, Challenge, Result, State } from './state';

/** What the dice on the table come to. */
export interface Verdict {
  result: Result;
  needMet: boolean;
  /** What beats each Danger, in the Challenge's order. */
  beaters: Beater[];
  unbeaten: string[];
  boons: number;
  minutesLost: number;
  /** The minutes by which a Blitz may move the Clock. */
  swing: number;
  triple?: Sides;
}

function rollOf({ dice, threats, baseDifficulty, hero, givenUp }: Challenge): Roll {
  return {
    faces: dice.map((die) => die.face),
    difficulties: threats.map((threat) => threat.difficulty),
    baseDifficulty,
    heroScores: (hero?.face ?? 0) + givenUp.length,
  };
}

export function resultOf(challenge: Challenge): Result {
  const { outcome } = scoreRoll(rollOf(challenge));
  if (outcome === 'blitz' || (outcome === 'skate' && challenge.kind !== 'code-red')) return outcome;
  return challenge.hero && challenge.hero.face === undefined ? 'sacrifice' : 'death';
}

/** `wishes` are the Dangers that the roller would rather beat, the dearest first. */
export function verdictOf(state: State, challenge: Challenge, wishes: readonly string[] = []): Verdict {
  const { threats, lent, dice } = challenge;
  const roll = rollOf(challenge);
  const result = resultOf(challenge);
  const places = wishes.map((id) => threats.findIndex((threat) => threat.id === id)).filter((place) => place >= 0);
  const beaters = matchDice(roll, places);
  const unbeaten = threats.filter((_, place) => beaters[place] === undefined).map((threat) => threat.id);
  return {
    result,
    needMet: result !== 'death',
    beaters,
    unbeaten,
    boons: result === 'sacrifice' ? 1 : scoreRoll(roll).boons,
    minutesLost: result === 'blitz' ? 0 : (result === 'skate' ? unbeaten : threats).length + lent.length,
    swing: result === 'blitz' ? Math.max(0, threats.length - state.tension) : 0,
    triple: tripleIn(dice),
  };
}

/** What is sure of each Danger whichever the roller picks. It is `open` if that pick decides. */
export function fateOfThreat(state: State, challenge: Challenge, id: string): 'beaten' | 'unbeaten' | 'open' {
  const others = challenge.threats.flatMap((threat) => (threat.id === id ? [] : threat.id));
  if (verdictOf(state, challenge, [id]).unbeaten.includes(id)) return 'unbeaten';
  return verdictOf(state, challenge, others).unbeaten.includes(id) ? 'open' : 'beaten';
}

/** The roller's own Assets in the pool that still have a die. */
export function ownInPool(state: State, { own }: Challenge): Asset[] {
  return own.map((id) => assetOf(state, id)).filter((asset) => asset.sides);
}

export function chargeable(state: State, challenge: Challenge): Asset[] {
  return ownInPool(state, challenge).filter((asset) => asset.kind !== 'failure');
}
