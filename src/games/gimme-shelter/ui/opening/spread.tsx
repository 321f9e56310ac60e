import { Pill } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { msg } from '../../../../engine';
import { Card, CardBack, t, translate } from '../../../../ui';
import { foodIn } from '../../rules/deal';
import type { Resource } from '../../rules/fields';
import type { View } from '../../rules/view';
import { crowdOf } from '../crowd';
import { countsTo } from '../pickers';
import { unitOf } from '../resource-names';
import { DealtCard } from './dealt-card';
import { LayOut } from './lay-out';

const STEPS = [
  msg(/* A step of the opening. */ 'The deal'),
  msg(/* A step of the opening. */ 'The briefing'),
  msg(/* A step of the opening. */ 'Day 1'),
];

export const openingSteps = (): string[] => STEPS.map((step) => translate(step));

function Row({ count, of, children }: { count?: number; of: Resource; children: ComponentChildren }): VNode {
  return (
    <div class="row gs-deal-row panel">
      <p>
        <b class={count === undefined ? 'sign muted' : 'figure'}>{count ?? '?'}</b>{' '}
        <span class="eyebrow">{translate(unitOf(of, count))}</span>
      </p>
      <div class="row gs-hand" aria-hidden="true">
        {children}
      </div>
    </div>
  );
}

/** The cards of the deal: face down before it, and under closed books. Ammo stays face down, except as real tokens. */
export function Spread({ view }: { view: View }): VNode {
  const { deal } = view;
  const seats = countsTo((deal?.food.length ?? view.characters.length) - 1);
  if (deal?.ammo !== undefined)
    return (
      <LayOut view={view} dealt={{ food: foodIn(deal.food, view.worth), medicine: deal.medicine, ammo: deal.ammo }} />
    );
  return (
    <div class="gs-deal" data-crowd={crowdOf(seats.length)}>
      <Row of="food" count={deal && foodIn(deal.food, view.worth)}>
        {seats.map((seat) => {
          const card = deal?.food[seat];
          return card ? <DealtCard key={seat} card={card} turn={seat} /> : <CardBack key={seat} />;
        })}
      </Row>
      <Row of="medicine" count={deal?.medicine}>
        {seats.map((seat) =>
          seat < (deal?.medicine ?? 0) ? (
            <Card key={seat} turn={seat} class="gs-resource">
              <Pill />
            </Card>
          ) : (
            <CardBack key={seat} />
          ),
        )}
      </Row>
      <div class="stack gs-deal-fate panel">
        <CardBack label={t(/* The card that says whether it was real. */ 'Disaster')} />
        <CardBack label={t(/* The card that says how long it is deadly outside. */ 'Duration')} />
        <p class="muted">
          {view.options.cardsAtDoor
            ? t('Draw these two from real decks without jokers, and lay them face down outside the door.')
            : t('These two wait outside the door. Was it real, and how long must you hide?')}
        </p>
      </div>
    </div>
  );
}
