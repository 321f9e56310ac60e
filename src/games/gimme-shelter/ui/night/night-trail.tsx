import type { VNode } from 'preact';
import { Trail } from '../../../../ui/screen';
import type { View } from '../../rules/view';

const STEPS = ['rations', 'harm', 'event', 'dawn'];

export function NightTrail({ view }: { view: View }): VNode {
  return <Trail steps={['Rations', 'Harm', 'Event', `Day ${view.day + 1}`]} at={STEPS.indexOf(view.phase)} />;
}
