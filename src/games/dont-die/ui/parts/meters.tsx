import { Skull } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { stagedEffect } from '../../../../parts/live-effects';
import { Die, t, translate } from '../../../../ui';
import { doomLimit } from '../../rules/seats';
import type { View } from '../../rules/view';
import type { AtTable } from '../at-table';
import { goalLine } from './names';
import { Term } from './term';

/** One minute of the ring. They are counted backwards from twelve o'clock, so the last to go is at the top. */
function minuteArc(minute: number, minutes: number, radius: number): string {
  const gap = 0.035;
  const at = (angle: number): string =>
    `${(-radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
  const turn = (2 * Math.PI) / minutes;
  return `M${at((minute - 1) * turn + gap)}A${radius} ${radius} 0 0 0 ${at(minute * turn - gap)}`;
}

export function Clock({ view: { clock, ruleSet } }: { view: View }): VNode {
  const was = Number(stagedEffect('clock-was')?.value ?? clock);
  const minutes = Array.from({ length: ruleSet.clockStart }, (_, place) => place + 1);
  const unit = t(/* Under the number on the Clock. */ '{clock, plural, one {story minute} other {story minutes}}', {
    clock,
  });
  const change = `${clock > was ? '+' : '−'}${Math.abs(clock - was)}`;
  return (
    <svg
      class="dd-clock"
      viewBox="-100 -100 200 200"
      role="img"
      aria-label={t('Clock: {clock, plural, one {# minute} other {# minutes}}', { clock })}
    >
      {minutes.map((minute) => (
        <path
          key={minute}
          d={minuteArc(minute, minutes.length, 88)}
          data-on={minute <= clock}
          data-moving={minute <= clock !== minute <= was}
          style={{ '--order': Math.abs(minute - was) / Math.max(1, Math.abs(clock - was)) }}
        />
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

interface ReadingProps {
  label: ComponentChildren;
  value: number;
  class?: string;
}

function Reading({ label, value, class: look = 'sign' }: ReadingProps): VNode {
  return (
    <p class={look}>
      {label} <span class="figure accent">{value}</span>
    </p>
  );
}

export function Tension({ view }: { view: View }): VNode {
  const limit = doomLimit(view);
  return (
    <div class="dd-tension" style={{ '--letters': t('Tension').length }}>
      <Reading label={<Term id="tension">{t('Tension')}</Term>} value={view.tension} />
      <div class="dd-tension-track" role="img" aria-label={t('Doom comes above Tension {limit}', { limit })}>
        {view.players.map(({ id }, place) => (
          <i key={id} data-on={place < view.tension} />
        ))}
        <Skull class={view.tension >= limit ? 'harm' : 'muted'} />
      </div>
    </div>
  );
}

export function HeroPool({ view: { heroPool } }: { view: View }): VNode {
  return (
    <section class="dd-hero-pool" aria-label={t('Hero Pool')} data-many={heroPool.length > 4}>
      <p class="eyebrow">
        <Term id="hero-pool">{t('Hero Pool')}</Term>
      </p>
      <div class="row dd-centred">
        {heroPool.slice(0, 12).map((sides, place) => (
          <Die key={place} sides={sides} />
        ))}
        {heroPool.length > 12 && <b>+{heroPool.length - 12}</b>}
        {heroPool.length === 0 && <span class="muted">{t(/* The Hero Pool holds no dice. */ 'Empty')}</span>}
      </div>
    </section>
  );
}

/** The Clock, Tension and the goal, above any screen that has no room for the ring. */
export function StatusStrip({ view }: { view: View }): VNode {
  return (
    <div class="dd-strip">
      <Reading label={<Term id="clock">{t('Clock')}</Term>} value={view.clock} />
      <Reading label={<Term id="tension">{t('Tension')}</Term>} value={view.tension} />
      <p class="muted dd-clamped">{translate(goalLine(view))}</p>
    </div>
  );
}

export function DialogStatus({ table }: AtTable): VNode {
  return <Reading class="dd-dialog-status eyebrow" label={t('Clock')} value={table.view.value.clock} />;
}
