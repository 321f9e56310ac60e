import { Skull } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { Die, t, translate, widthOf } from '../../../../ui';
import { doomLimit } from '../../rules/seats';
import type { View } from '../../rules/view';
import type { AtTable } from '../at-table';
import { goalLine } from './names';
import { Term } from './term';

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
    <div class="dd-tension" style={{ '--letters': widthOf(t('Tension')) }}>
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
