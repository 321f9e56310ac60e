import './guide-strip.css';
import type { ComponentChildren, VNode } from 'preact';

interface GuideStripProps {
  /** Names the strip for a screen reader. */
  label: string;
  /** Its buttons. */
  actions: ComponentChildren;
  children: ComponentChildren;
}

/** A few words of teaching. It takes its own room above what it explains, and so never covers it. */
export function GuideStrip({ label, actions, children }: GuideStripProps): VNode {
  return (
    <section class="guide-strip paper" aria-label={label}>
      <div class="guide-words" aria-live="polite">
        {children}
      </div>
      <div class="guide-actions">{actions}</div>
    </section>
  );
}
