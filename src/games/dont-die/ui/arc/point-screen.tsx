import type { ComponentChildren, VNode } from 'preact';
import { type Message, msg } from '../../../../engine';
import { StepScreen, t, translate } from '../../../../ui';
import type { PointStep } from '../../rules/rule-set';
import type { View } from '../../rules/view';
import { Clock } from '../parts/clock';
import { StatusStrip, Tension } from '../parts/meters';

const STEP_NAMES: Record<PointStep, Message> = {
  danger: msg('Core Danger'),
  tally: msg(/* A noun: a mark that makes a Danger harder. */ 'Tally'),
  'code-red': msg('Code Red'),
  zero: msg('Zero Challenge'),
  option: msg('Survival Option'),
};

interface PointScreenProps {
  view: View;
  title: string;
  why: string;
  prompt: string;
  actions: ComponentChildren;
  /** Gives the whole width to a long form. */
  wide?: boolean;
  children: ComponentChildren;
}

/** One step of a Tension Point, with the new Tension and the reset Clock beside it. */
export function PointScreen({ view, wide, children, ...step }: PointScreenProps): VNode {
  const steps = view.ruleSet.pointSteps;
  return (
    <>
      <div class="dd-above" data-beside-ring={!wide}>
        <StatusStrip view={view} />
      </div>
      <StepScreen
        {...step}
        steps={[t('Tension rises'), ...steps.map((name) => translate(STEP_NAMES[name]))]}
        at={view.point ? 1 + steps.indexOf(view.point.step) : 0}
      >
        {wide ? (
          children
        ) : (
          <div class="dd-split dd-point">
            <div class="panel stack dd-meters">
              <Clock view={view} />
              <Tension view={view} />
            </div>
            <div class="stack scrolls">{children}</div>
          </div>
        )}
      </StepScreen>
    </>
  );
}
