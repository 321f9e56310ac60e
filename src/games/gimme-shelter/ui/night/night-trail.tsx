import type { VNode } from 'preact';
import { Trail, t } from '../../../../ui';
import { isSkippedNight } from '../../rules/clock';
import type { View } from '../../rules/view';

const STEPS = ['rations', 'harm', 'event', 'dawn'];

export function NightTrail({ view }: { view: View }): VNode {
  const next = t('Day {day}', { day: view.day + 1 });
  if (isSkippedNight(view) && !view.card) {
    const steps = [t('Rations of skipped day {day}', { day: view.day }), next];
    return <Trail steps={steps} at={view.phase === 'rations' ? 0 : 1} />;
  }
  // A card that lies on the table is still being played out.
  const at = STEPS.indexOf(view.phase === 'dawn' && view.card ? 'event' : view.phase);
  return <Trail steps={[t('Rations'), t(/* A noun: a step of the night. */ 'Harm'), t('Event'), next]} at={at} />;
}
