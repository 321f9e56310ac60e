import { sumOf } from '../engine/numbers';

/** How many games gave each whole number. Sums of whole numbers are exact, so the order of adding never matters. */
export type Histogram = Record<number, number>;

/** A figure with its 95% interval. */
export interface Estimate {
  mean: number;
  low: number;
  high: number;
}

const Z = 1.959964;

export function addTo(histogram: Histogram, value: number, games = 1): void {
  histogram[value] = (histogram[value] ?? 0) + games;
}

/** Each value with its games, lowest first. */
export function binsOf(histogram: Histogram): [value: number, games: number][] {
  return Object.entries(histogram)
    .map(([value, games]): [number, number] => [Number(value), games])
    .sort(([a], [b]) => a - b);
}

export const sizeOf = (histogram: Histogram): number => Object.values(histogram).reduce((sum, games) => sum + games, 0);

/** In percent, with Wilson's interval, which stays honest near 0 and 100. */
export function rateOf(count: number, games: number): Estimate {
  const share = count / games;
  const middle = (count + (Z * Z) / 2) / (games + Z * Z);
  const reach = (Z * Math.sqrt(games * share * (1 - share) + (Z * Z) / 4)) / (games + Z * Z);
  return { mean: 100 * share, low: 100 * Math.max(0, middle - reach), high: 100 * Math.min(1, middle + reach) };
}

/** With the normal approximation's interval, which needs a few dozen games. */
export function meanOf(histogram: Histogram): Estimate {
  const bins = binsOf(histogram);
  const size = sizeOf(histogram);
  const mean = sumOf(bins, ([value, games]) => value * games) / size;
  const squares = sumOf(bins, ([value, games]) => (value - mean) ** 2 * games);
  const reach = Z * Math.sqrt(squares / Math.max(1, size - 1) / size);
  return { mean, low: mean - reach, high: mean + reach };
}

export function medianOf(histogram: Histogram): number | undefined {
  let left = sizeOf(histogram) / 2;
  for (const [value, games] of binsOf(histogram)) {
    left -= games;
    if (left <= 0) return value;
  }
  return undefined;
}
