import { useSignal } from '@preact/signals';
import { ChevronDown } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** Goes last in a box that scrolls. Tablets hide scroll bars, so it shows an arrow to tap while there is more below. */
export function MoreBelow(): VNode {
  const end = useRef<HTMLElement>(null);
  const endInSight = useSignal(true);
  useEffect(() => {
    const watching = new IntersectionObserver(
      (entries) => {
        endInSight.value = entries.at(-1)?.isIntersecting ?? true;
      },
      { root: end.current?.parentElement, rootMargin: '4px' },
    );
    if (end.current) watching.observe(end.current);
    return () => watching.disconnect();
  }, [endInSight]);
  const scrollOn = (): void => {
    const box = end.current?.parentElement;
    box?.scrollBy({ top: 0.7 * box.clientHeight });
  };
  return (
    <>
      {!endInSight.value && (
        <i class="more-below">
          <ChevronDown onClick={scrollOn} />
        </i>
      )}
      <i ref={end} class="scroll-end" />
    </>
  );
}
