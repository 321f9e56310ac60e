import type { VNode } from 'preact';
import { stagedEffect } from '../../../../parts/live-effects';
import { t } from '../../../../ui';
import type { View } from '../../rules/view';

const RADIUS = 88;
const GAP = 0.035;

const pointAt = (angle: number): string =>
  `${(-RADIUS * Math.sin(angle)).toFixed(2)} ${(-RADIUS * Math.cos(angle)).toFixed(2)}`;

/** The path of each minute. They run backwards from twelve o'clock, so the last to go is at the top. */
function minuteArcs(minutes: number): string[] {
  const turn = (2 * Math.PI) / minutes;
  return Array.from(
    { length: minutes },
    (_, at) => `M${pointAt(at * turn + GAP)}A${RADIUS} ${RADIUS} 0 0 0 ${pointAt((at + 1) * turn - GAP)}`,
  );
}

/** The minutes that have just come or gone are drawn apart, so that they can change in turn. */
export function Clock({ view: { clock, ruleSet } }: { view: View }): VNode {
  const was = Number(stagedEffect('clock-was')?.value ?? clock);
  const arcs = minuteArcs(ruleSet.clockStart);
  const [kept, gained] = [Math.min(clock, was), clock > was];
  const moving = gained ? arcs.slice(was, clock) : arcs.slice(clock, was).reverse();
  const unit = t(/* Under the number on the Clock. */ '{clock, plural, one {story minute} other {story minutes}}', {
    clock,
  });
  const change = `${gained ? '+' : '−'}${Math.abs(clock - was)}`;
  return (
    <svg
      class="dd-clock"
      viewBox="-100 -100 200 200"
      role="img"
      aria-label={t('Clock: {clock, plural, one {# minute} other {# minutes}}', { clock })}
    >
      <path class="dd-clock-spent" d={arcs.slice(kept).join('')} />
      <path d={arcs.slice(0, kept).join('')} />
      {moving.map((arc, place) => (
        <path key={arc} d={arc} data-gained={gained} style={{ '--order': place / moving.length }} />
      ))}
      <text class="dd-clock-figure" y="30">
        {clock}
      </text>
      <text class="dd-clock-unit" y="47">
        {was === clock ? unit : t(/* Minutes gained or lost, such as +2. */ '{change} min', { change })}
      </text>
    </svg>
  );
}
