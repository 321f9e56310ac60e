import type { LabKit, Outcome, Setting } from '../engine/bots';
import { playGame, seedOf } from './play';
import { addTo, binsOf, type Histogram } from './statistics';

export interface Plan {
  game: string;
  /** One setting, or two to compare on the same seeds. */
  settings: Setting[];
  seed: string;
  games: number;
}

/** The games of a plan that are numbered from `from` up to, but without, `to`. */
export interface Batch {
  plan: Plan;
  from: number;
  to: number;
}

/** Histograms by the id of an ending or a measure. An ending counts as 100 where it came, and 0 elsewhere. */
export type Figures = Record<string, Histogram>;

/** All that is kept of a run. It grows with the range of its figures, and not with the number of games. */
export interface Tally {
  games: number;
  /** For each setting. `examples` has the number of the first game of each length. */
  sides: { figures: Figures; examples: Record<number, number> }[];
  /** The second setting less the first, game by game. */
  differences: Figures;
}

export function emptyTally({ settings }: Plan): Tally {
  return { games: 0, sides: settings.map(() => ({ figures: {}, examples: {} })), differences: {} };
}

function count(figures: Figures, id: string, value: number, games = 1): void {
  figures[id] ??= {};
  addTo(figures[id], value, games);
}

function valuesOf(kit: LabKit, { ending, measures }: Outcome): Record<string, number | undefined> {
  const values: Record<string, number | undefined> = { ...measures };
  for (const id of Object.keys(kit.endings)) values[id] = id === ending ? 100 : 0;
  return values;
}

export function playBatch(kit: LabKit, { plan, from, to }: Batch): Tally {
  const tally = { ...emptyTally(plan), games: to - from };
  for (let number = from; number < to; number++) {
    const [first, second = {}] = tally.sides.map(({ figures, examples }, side) => {
      const outcome = playGame(kit, plan.settings[side] as Setting, seedOf(plan.seed, number));
      const values = valuesOf(kit, outcome);
      examples[outcome.measures.length] ??= number;
      for (const [id, value] of Object.entries(values)) if (value !== undefined) count(figures, id, value);
      return values;
    });
    for (const [id, value] of Object.entries(second)) {
      const before = first?.[id];
      if (value !== undefined && before !== undefined) count(tally.differences, id, value - before);
    }
  }
  return tally;
}

function mergeFigures(sum: Figures, more: Figures): void {
  for (const [id, histogram] of Object.entries(more)) {
    for (const [value, games] of binsOf(histogram)) count(sum, id, value, games);
  }
}

/** Adds `more` to `sum`. Batches may come in any order. */
export function merge(sum: Tally, more: Tally): void {
  sum.games += more.games;
  mergeFigures(sum.differences, more.differences);
  for (const [side, { figures, examples }] of sum.sides.entries()) {
    mergeFigures(figures, more.sides[side]?.figures ?? {});
    for (const [length, number] of binsOf(more.sides[side]?.examples ?? {})) {
      examples[length] = Math.min(examples[length] ?? number, number);
    }
  }
}
