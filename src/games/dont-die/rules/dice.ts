import { type Chance, type Cue, msg, type Refusal, refuse } from '../../../engine';
import type { RolledDie, Sides } from './fields';

export type PoolDie = Pick<RolledDie, 'sides' | 'asset'>;

/** The dice that real faces stand for, each followed by its explosions. Those still to be read have no face. */
export function readFaces(
  pool: readonly PoolDie[],
  exploding: boolean,
  faces: readonly number[],
): (Omit<RolledDie, 'face'> & { face?: number })[] {
  const unread = [...faces];
  return pool.flatMap(({ sides, asset }) => {
    const chain = [{ sides, asset, face: unread.shift(), extra: false }];
    while (exploding && chain.at(-1)?.face === sides) chain.push({ sides, asset, face: unread.shift(), extra: true });
    return chain;
  });
}

function realDice(pool: readonly PoolDie[], exploding: boolean, faces: readonly number[]): RolledDie[] | Refusal {
  const dice: RolledDie[] = [];
  for (const { sides, face, asset, extra } of readFaces(pool, exploding, faces)) {
    if (face === undefined) return refuse('missing-face', msg('A d{sides} still needs its face.', { sides }));
    if (!Number.isInteger(face) || face < 1 || face > sides) {
      return refuse('no-such-face', msg('A d{sides} has no {face}. Its faces run from 1 to {sides}.', { sides, face }));
    }
    dice.push({ sides, face, asset, extra });
  }
  return dice.length < faces.length ? refuse('extra-face', msg('There are more faces than dice.')) : dice;
}

interface Cast {
  pool: readonly PoolDie[];
  exploding: boolean;
  /** The faces of real dice. Without them, the app rolls. */
  faces: readonly number[] | undefined;
  chance: Chance;
  /** Which Challenge, and which throw within it. */
  key: [number, string | number];
}

/** Each die draws by its Asset and never by its place, so no change to the pool can fish for a better face. */
export function cast({ pool, exploding, faces, chance, key }: Cast): RolledDie[] | Refusal {
  const drawn = (die: PoolDie, explosion = 0): number[] => {
    const face = chance('challenge', ...key, die.asset ?? 'free', explosion).die(die.sides);
    return exploding && face === die.sides ? [face, ...drawn(die, explosion + 1)] : [face];
  };
  return realDice(pool, exploding, faces ?? pool.flatMap((die) => drawn(die)));
}

/** The size of the Hero die that three equal faces earn: the smallest among them. */
export function tripleIn(dice: readonly RolledDie[]): Sides | undefined {
  const tripled = dice.filter(({ face }) => dice.filter((other) => other.face === face).length >= 3);
  return tripled.map((die) => die.sides).sort((a, b) => a - b)[0];
}

/** `which` is `all`, `hero`, or the Asset whose dice they are. Real dice make their own noise. */
export function landing(which: string, realDice: boolean): Cue {
  return { sound: realDice ? undefined : 'clatter', effect: { name: 'landing', value: which } };
}
