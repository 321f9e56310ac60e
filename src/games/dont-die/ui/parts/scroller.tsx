import { useSignal } from '@preact/signals';
import { ChevronDown } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

interface ScrollerProps {
  label: string;
  class?: string;
  children: ComponentChildren;
}

/** A part of a screen that scrolls by itself. Tablets hide scroll bars, so it shows when there is more below. */
export function Scroller({ label, class: extra = '', children }: ScrollerProps): VNode {
  const end = useRef<HTMLElement>(null);
  const endInSight = useSignal(true);
  useEffect(() => {
    const watching = new IntersectionObserver(
      (entries) => {
        endInSight.value = entries.at(-1)?.isIntersecting ?? true;
      },
      { root: end.current?.parentElement, rootMargin: '12px' },
    );
    if (end.current) watching.observe(end.current);
    return () => watching.disconnect();
  }, [endInSight]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="scrolls dd-scroller" aria-label={label} tabIndex={0}>
      <div class={extra}>{children}</div>
      <i ref={end} />
      <i class="dd-more-below" hidden={endInSight.value}>
        <ChevronDown />
      </i>
    </section>
  );
}
