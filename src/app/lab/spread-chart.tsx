import type { VNode } from 'preact';
import type { Row } from '../../lab/findings';
import { binsOf } from '../../lab/statistics';
import { Level } from '../../parts/charts/axes';
import { Chart, INK, YELLOW } from '../../parts/charts/chart';
import { Legend, Swatch } from '../../parts/charts/legend';
import { t, translate } from '../../ui/translate';
import { SIDE_NAMES } from './setting-words';

const PLOT = { left: 34, right: 396, top: 10, bottom: 100 };
const COLOURS = [YELLOW, INK];
const MOST_LABELS = 11;

/** The share of games that gave each value of a measure, in percent. */
export function SpreadChart({ row: { name, sides } }: { row: Row }): VNode | null {
  const bars = sides.flatMap((figure, side) =>
    figure
      ? binsOf(figure.histogram).map(([value, games]) => ({ side, value, share: (100 * games) / figure.games }))
      : [],
  );
  if (!bars.length) return null;
  const lowest = Math.min(...bars.map(({ value }) => value));
  const places = Math.max(...bars.map(({ value }) => value)) - lowest + 1;
  const ceiling = 10 * Math.ceil(Math.max(...bars.map(({ share }) => share)) / 10);
  const slot = (PLOT.right - PLOT.left) / places;
  const width = (0.8 * slot) / sides.length;
  const xOf = (value: number): number => PLOT.left + (value - lowest + 0.1) * slot;
  const yOf = (share: number): number => PLOT.bottom - (share / ceiling) * (PLOT.bottom - PLOT.top);
  const labels = Array.from({ length: places }, (_, at) => lowest + at).filter(
    (value) => value % Math.ceil(places / MOST_LABELS) === 0,
  );
  const [a = '–', b = '–'] = sides.map((figure) => figure?.median);
  const compares = sides.length > 1;
  return (
    <figure class="paper lab-chart">
      <figcaption>
        <b>{translate(name)}</b>{' '}
        <small class="muted">
          {compares
            ? t('Percent of games. Median: {a} in A, {b} in B.', { a, b })
            : t('Percent of games. Median: {a}.', { a })}
        </small>
      </figcaption>
      <Chart width={400} height={compares ? 142 : 122}>
        {[0, ceiling / 2, ceiling].map((value) => (
          <Level key={value} value={value} y={yOf(value)} from={PLOT.left} to={PLOT.right} />
        ))}
        {bars.map(({ side, value, share }) => (
          <rect
            key={`${side} ${value}`}
            x={xOf(value) + side * width}
            y={yOf(share)}
            width={width}
            height={PLOT.bottom - yOf(share)}
            fill={COLOURS[side]}
            stroke={INK}
            stroke-width="0.5"
          />
        ))}
        {labels.map((value) => (
          <text key={value} x={xOf(value) + 0.4 * slot} y={PLOT.bottom + 17} text-anchor="middle">
            {value}
          </text>
        ))}
        {compares && (
          <Legend
            x={PLOT.left}
            y={133}
            keys={SIDE_NAMES.map((words, side) => [
              translate(words),
              <Swatch key={side} colour={COLOURS[side] ?? INK} />,
            ])}
          />
        )}
      </Chart>
    </figure>
  );
}
