export interface OddsPool {
  /** The size of each die. */
  dice: number[];
  difficulties: number[];
  exploding: boolean;
}

export interface Odds {
  blitz: number;
  skate: number;
  death: number;
}

/** Chances by [dice whose last face is still unknown][faces seen so far, up to the number of Dangers]. */
type Grid = Float64Array[];

/** A die of this size shows its top face some number of times, each a sixth as likely on a d6, before it stops. */
function explode(grid: Grid, sides: number): void {
  for (const row of grid) {
    const enough = row.length - 1;
    let running = 0;
    for (let seen = 0; seen < enough; seen++) {
      running = (row[seen] ?? 0) + running / sides;
      row[seen] = running * (1 - 1 / sides);
    }
    row[enough] = (row[enough] ?? 0) + running / sides;
  }
}

/** Each unknown die shows at most `face`, so it shows exactly that with the chance 1 / face, whatever its size. */
function reveal(grid: Grid, face: number): Grid {
  const next = grid.map((row) => new Float64Array(row.length));
  let shares = [1];
  for (const [unknown, row] of grid.entries()) {
    for (const [shown, share] of shares.entries()) {
      const target = next[unknown - shown];
      if (!target) continue;
      for (let seen = 0; seen < row.length; seen++) {
        const total = Math.min(seen + shown, row.length - 1);
        target[total] = (target[total] ?? 0) + (row[seen] ?? 0) * share;
      }
    }
    shares = [...shares, 0].map((share, shown) => share * (1 - 1 / face) + (shares[shown - 1] ?? 0) / face);
  }
  return next;
}

/** A Blitz needs, at every height, as many faces that high as there are Dangers that hard. So walk down the faces. */
function blitzChance({ dice, difficulties, exploding }: OddsPool): number {
  const highest = Math.max(0, ...dice);
  if (difficulties.some((difficulty) => difficulty > highest)) return 0;
  const emptyRow = (): Float64Array => new Float64Array(difficulties.length + 1);
  let grid: Grid = [emptyRow().fill(1, 0, 1)];
  const easiest = Math.max(1, Math.min(...difficulties));
  for (let face = highest; face >= easiest; face--) {
    const joining = dice.filter((sides) => sides === face);
    if (exploding) for (const sides of joining) explode(grid, sides);
    else grid.unshift(...joining.map(emptyRow));
    grid = reveal(grid, face);
    // An exploding die ends on a face below its top.
    if (exploding) grid.unshift(...joining.map(emptyRow));
    const needed = difficulties.filter((difficulty) => difficulty >= face).length;
    for (const row of grid) row.fill(0, 0, needed);
  }
  return grid.reduce((sum, row) => sum + (row.at(-1) ?? 0), 0);
}

/** The exact chance of each outcome, as fractions of 1, before rerolls and Hero dice. */
export function challengeOdds(pool: OddsPool): Odds {
  if (pool.difficulties.length === 0) return { blitz: 1, skate: 0, death: 0 };
  const easiest = Math.min(...pool.difficulties);
  // Exploding changes nothing here: a top face either scores already, or no face of that die can.
  const death = pool.dice.reduce((chance, sides) => chance * Math.min(1, Math.max(0, easiest - 1) / sides), 1);
  const blitz = pool.difficulties.length === 1 ? 1 - death : blitzChance(pool);
  return { blitz, skate: Math.max(0, 1 - death - blitz), death };
}
