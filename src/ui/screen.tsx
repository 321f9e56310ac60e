import { ChevronRight } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from './translate';

interface ScreenProps {
  class?: string;
  /** When any of these changes, the screen shows something new, and goes back to its top. */
  showing?: unknown[];
  /** The footer's line: what is owed next, and by whom. */
  prompt?: ComponentChildren;
  /** The footer's buttons, the main one last. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** Fills the space below the top bar. The footer keeps the main action in the same place on every screen. */
export function Screen({ class: extra = '', showing = [], prompt, actions, children }: ScreenProps): VNode {
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Which of these boxes scrolls depends on the size of the window.
    for (let box: Element | null = body.current; box; box = box.parentElement) box.scrollTop = 0;
  }, showing);
  return (
    <>
      <div ref={body} class={`screen ${extra}`}>
        {children}
      </div>
      {(prompt || actions) && (
        <div class="screen-foot">
          <div class="screen-prompt">{prompt}</div>
          <div class="screen-actions">{actions}</div>
        </div>
      )}
    </>
  );
}

/** Where the table is in a sequence, such as the steps of setup or of a night. */
export function Trail({ steps, at }: { steps: readonly string[]; at: number }): VNode {
  return (
    <ol class="trail eyebrow" aria-label={t('Steps')}>
      {steps.map((step, index) => (
        <li key={step} aria-current={index === at ? 'step' : undefined}>
          {index > 0 && <ChevronRight class="mirrored" />}
          {step}
        </li>
      ))}
    </ol>
  );
}

interface StepScreenProps extends Omit<ScreenProps, 'class' | 'showing'> {
  steps: readonly string[];
  at: number;
  title: string;
  /** One sentence on why this step matters. */
  why: ComponentChildren;
}

/** One step of a guided sequence: a headline, a reason, and a body that scrolls by itself. */
export function StepScreen({ steps, at, title, why, children, ...foot }: StepScreenProps): VNode {
  return (
    <Screen {...foot} class="step" showing={[at]}>
      <div class="step-head">
        <Trail steps={steps} at={at} />
        <h2 class="sign">{title}</h2>
        <p class="muted">{why}</p>
      </div>
      <div class="step-body" key={at}>
        {children}
      </div>
    </Screen>
  );
}
