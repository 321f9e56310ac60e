import { listed, msg, sentences } from '../../../../engine';
import { Chart } from '../../../../parts/charts/chart';
import { shortened } from '../../../../parts/charts/labels';
import type { Figure } from '../../../../parts/kit';
import { t, translate } from '../../../../ui';
import { type MapSheet, SHEET } from '../../rules/map';
import type { View } from '../../rules/view';
import { INK_COLOURS, PAPER, pinLook } from '../map/ink';

const LABEL = { size: 72, letters: 30 };

/** A label near a side runs inwards. No letter is taken to be wider than it is high. */
function anchorOf(x: number, label: string): 'start' | 'middle' | 'end' {
  const half = ([...label].length * LABEL.size) / 2;
  return x < half ? 'start' : x > SHEET.width - half ? 'end' : 'middle';
}

export function mapFigure({ strokes, pins }: MapSheet, view: View): Figure | undefined {
  if (strokes.length + pins.length === 0) return undefined;
  const marked = pins.map((pin) => ({ ...pin, ...pinLook(view, pin) }));
  const named = marked.length > 0 && msg('Its pins: {pins}.', { pins: listed(marked.map(({ words }) => words)) });
  return {
    title: t('The map'),
    description: translate(
      sentences(
        msg('The map as the table left it, in {count, plural, one {# stroke} other {# strokes}}.', {
          count: strokes.length,
        }),
        named,
      ),
    ),
    drawing: (
      <Chart width={SHEET.width} height={SHEET.height}>
        <rect width={SHEET.width} height={SHEET.height} fill={PAPER} />
        <g fill="none" stroke-linecap="round" stroke-linejoin="round">
          {strokes.map(({ id, ink, width, points }) => (
            <path
              key={id}
              d={`M${points.slice(0, points.length & ~1).join(' ')}h0`}
              stroke={INK_COLOURS[ink]}
              stroke-width={width}
            />
          ))}
        </g>
        {marked.map(({ id, x, y, words, colour, fallen }) => (
          <g key={id} transform={`translate(${x} ${y})`}>
            {fallen ? (
              <path d="M-32 -32l64 64m0 -64l-64 64" stroke={colour} stroke-width="20" />
            ) : (
              <circle r="32" fill={colour} />
            )}
            <text
              y={y > SHEET.height - 150 ? -56 : 110}
              text-anchor={anchorOf(x, shortened(translate(words), LABEL.letters))}
              font-size={LABEL.size}
              font-weight="700"
              stroke={PAPER}
              stroke-width="18"
              paint-order="stroke"
            >
              {shortened(translate(words), LABEL.letters)}
            </text>
          </g>
        ))}
      </Chart>
    ),
  };
}
