import type { LabKit, Measure } from '../engine/bots';
import { byId, required } from '../engine/game';
import { type Message, msg } from '../engine/message';
import { binsOf, type Estimate, type Histogram, meanOf, medianOf, rateOf, sizeOf } from './statistics';
import type { Tally } from './tally';

export const ONLY_BOTS = msg('Bots do not role-play. They show what the rules do, not what a table will.');

/** With fewer games that differ, the interval of a difference cannot be trusted. */
const FEWEST_DIFFERING = 10;

export interface Figure extends Estimate {
  /** The games that it applies to. */
  games: number;
  median?: number;
  histogram: Histogram;
}

/** One ending or measure, under each setting. A setting has none if it applied to no game. */
export interface Row extends Measure {
  id: string;
  isEnding: boolean;
  sides: (Figure | undefined)[];
  difference?: Estimate & { real: boolean };
}

function figureOf(histogram: Histogram | undefined, percent = false): Figure | undefined {
  if (!histogram) return undefined;
  const games = sizeOf(histogram);
  const { 0: never = 0, 100: always = 0 } = histogram;
  if (percent && never + always === games) return { ...rateOf(always, games), games, histogram };
  const { mean, low, high } = meanOf(histogram);
  const bounds = { low: Math.max(0, low), high: percent ? Math.min(100, high) : high };
  return { mean, ...bounds, games, median: medianOf(histogram), histogram };
}

function differenceOf(histogram: Histogram | undefined, percent = false): Row['difference'] {
  if (!histogram) return undefined;
  const estimate = meanOf(histogram);
  const differing = sizeOf(histogram) - (histogram[0] ?? 0);
  const bounds = percent && { low: Math.max(-100, estimate.low), high: Math.min(100, estimate.high) };
  return { ...estimate, ...bounds, real: differing >= FEWEST_DIFFERING && (estimate.low > 0 || estimate.high < 0) };
}

/** The endings, then the measures. */
export function rowsOf({ endings, measures }: LabKit, { sides, differences }: Tally): Row[] {
  return [
    ...Object.entries(endings).map(([id, name]) => ({ id, name, percent: true, isEnding: true })),
    ...Object.entries(measures).map(([id, measure]) => ({ id, ...measure, isEnding: false })),
  ].map((row) => ({
    ...row,
    sides: sides.map(({ figures }) => figureOf(figures[row.id], row.percent)),
    difference: differenceOf(differences[row.id], row.percent),
  }));
}

export const rounded = (value: number): number => Math.round(value * 10) / 10 + 0;

/** Whether the second setting really differs from the first. It rests on one figure: of many, some differ by luck. */
export function verdictOf(kit: LabKit, rows: readonly Row[]): Message | undefined {
  const { name, sides, difference } = required(byId(rows, kit.headline), 'a figure');
  const [a, b] = sides;
  if (!a || !b || !difference) return undefined;
  const values = { name, a: rounded(a.mean), b: rounded(b.mean) };
  return difference.real
    ? msg(
        'The difference is real. “{name}” goes from {a}% in A to {b}% in B, which is more than luck explains.',
        values,
      )
    : msg('No clear difference. “{name}” is {a}% in A and {b}% in B, which luck could explain.', values);
}

/** The numbers of three games that are worth a look. */
export function examplesOf({ figures, examples }: Tally['sides'][number]): Record<string, number | undefined> {
  const byLength = binsOf(examples);
  return {
    shortest: byLength[0]?.[1],
    typical: examples[medianOf(figures.length ?? {}) ?? -1],
    longest: byLength.at(-1)?.[1],
  };
}
