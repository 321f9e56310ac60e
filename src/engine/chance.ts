import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { required } from './lookup';

export interface Draws {
  die(sides: number): number;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

/**
 * The draws for one purpose, counter and slot, such as `chance('challenge', 4, assetId, 0)`.
 * The same key always gives the same draws, so undoing and trying again changes nothing.
 */
export type Chance = (...key: (string | number)[]) => Draws;

const LANES = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344];

/** Every bit of the key moves every bit of the result, or neighbouring slots would roll alike. */
function digest(key: string, lane: number): number {
  let hash = lane;
  for (let at = 0; at < key.length; at++) {
    hash = Math.imul(hash ^ key.charCodeAt(at), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    hash ^= hash >>> 16;
  }
  return hash;
}

export function chanceFrom(seed: string): Chance {
  return (...key) => {
    const text = JSON.stringify([seed, ...key]);
    const generator = xoroshiro128plusFromState(LANES.map((lane) => digest(text, lane)));
    const below = (count: number): number => uniformInt(generator, 0, count - 1);
    return {
      die: (sides) => below(sides) + 1,
      pick: (items) => required(items.length ? items[below(items.length)] : undefined, 'a choice'),
      shuffle: (items) => {
        const left = [...items];
        return items.map(() => left.splice(below(left.length), 1)[0] as (typeof items)[number]);
      },
    };
  };
}
