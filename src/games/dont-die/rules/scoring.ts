export type Outcome = 'blitz' | 'skate' | 'death';

export interface Roll {
  faces: number[];
  difficulties: number[];
  baseDifficulty: number;
  /** Scores that beat any Danger, however hard. */
  heroScores: number;
}

export interface Score {
  outcome: Outcome;
  beaten: number;
  boons: number;
}

/** What beats a Danger: the place of a die among the faces, a Hero score, or nothing. */
export type Beater = number | 'hero' | undefined;

const ascending = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b);

/** Setting the lowest dice on the easiest Dangers beats the most, and leaves the best dice spare. */
export function scoreRoll({ faces, difficulties, baseDifficulty, heroScores }: Roll): Score {
  const standing = ascending(difficulties);
  let spare = 0;
  for (const face of ascending(faces)) {
    if (face >= (standing[0] ?? Number.POSITIVE_INFINITY)) standing.shift();
    else if (face >= baseDifficulty) spare++;
  }
  const unbeaten = Math.max(0, standing.length - heroScores);
  const beaten = difficulties.length - unbeaten;
  if (unbeaten === 0) return { outcome: 'blitz', beaten, boons: spare + heroScores - standing.length };
  return { outcome: beaten > 0 ? 'skate' : 'death', beaten, boons: 0 };
}

/**
 * What beats each Danger. Every answer beats as many as can be beaten; among those,
 * it favours the Dangers whose places come first in `wishes`.
 */
export function matchDice(roll: Roll, wishes: readonly number[] = []): Beater[] {
  const difficultyAt = (place: number): number => roll.difficulties[place] ?? 0;
  const chosen: number[] = [];
  const asHighAs = (numbers: number[], least: number): number => numbers.filter((one) => one >= least).length;
  for (const place of new Set([...wishes, ...roll.difficulties.keys()])) {
    const wanted = [...chosen, place].map(difficultyAt);
    // All can be beaten if, at each difficulty, there are as many scores that high as Dangers that hard.
    const fits = (least: number): boolean => asHighAs(wanted, least) <= asHighAs(roll.faces, least) + roll.heroScores;
    if (wanted.every(fits)) chosen.push(place);
  }
  const dice = [...roll.faces.entries()].sort(([, a], [, b]) => b - a);
  const beaters: Beater[] = roll.difficulties.map(() => undefined);
  for (const place of chosen.sort((a, b) => difficultyAt(b) - difficultyAt(a) || a - b)) {
    const reaches = (dice[0]?.[1] ?? 0) >= difficultyAt(place);
    beaters[place] = reaches ? dice.shift()?.[0] : 'hero';
  }
  return beaters;
}
