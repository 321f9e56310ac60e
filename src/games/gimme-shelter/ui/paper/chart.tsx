import type { ComponentChildren, VNode } from 'preact';
import { countsTo } from '../pickers';

export const WIDTH = 720;
export const INK = '#1b1912';
export const FAINT = '#cfc6ac';
export const YELLOW = '#ffc21a';
export const RED = '#a8250f';
export const GREEN = '#17571f';

const MOST_LABELS = 16;

export function Chart({ height, children }: { height: number; children: ComponentChildren }): VNode {
  return (
    // The page around it gives the title and the description.
    <svg viewBox={`0 0 ${WIDTH} ${height}`} fill={INK} font-size="14" font-family="inherit" aria-hidden="true">
      {children}
    </svg>
  );
}

/** With many days, only every so many get a label. */
export function isLabelled(place: number, count: number): boolean {
  return place % Math.ceil(count / MOST_LABELS) === 0;
}

interface DayGridProps {
  days: number;
  xOf(day: number): number;
  bottom: number;
}

export function DayGrid({ days, xOf, bottom }: DayGridProps): VNode {
  return (
    <g>
      {countsTo(days - 1)
        .filter((day) => isLabelled(day, days))
        .map((day) => (
          <g key={day}>
            <path d={`M${xOf(day)} 4V${bottom}`} stroke={FAINT} />
            <text x={xOf(day) + 4} y="16" font-size="12">
              {days > 10 ? day + 1 : `Day ${day + 1}`}
            </text>
          </g>
        ))}
    </g>
  );
}

export function shortened(name: string, most: number): string {
  const letters = [...name];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : name;
}
