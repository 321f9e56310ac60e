import { wishedLocales } from '../../platform/locales';
import { paperFor } from './paper';
import './print.css';
import { useSignal } from '@preact/signals';
import { type ComponentChildren, createPortal, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../ui/translate';

/** While this is drawn, it is all that the browser prints. */
export function OnPaper({ children }: { children: ComponentChildren }): VNode {
  return createPortal(
    <div class="print-root" data-paper={paperFor(wishedLocales()[0])}>
      {children}
    </div>,
    document.body,
  );
}

/** The pages, scaled to the width at hand. It uses a transform, because iPadOS does not shrink text under `zoom`. */
export function PrintPreview({ title, children }: { title?: string; children: ComponentChildren }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const pages = useRef<HTMLDivElement>(null);
  const fit = useSignal({ scale: 0, height: 0 });
  useLayoutEffect(() => {
    const [outer, inner] = [frame.current, pages.current];
    if (!outer || !inner) return undefined;
    const sizes = new ResizeObserver(() => {
      const scale = outer.offsetWidth / Math.max(1, inner.offsetWidth);
      fit.value = { scale, height: inner.offsetHeight * scale };
    });
    sizes.observe(outer);
    sizes.observe(inner);
    return () => sizes.disconnect();
  }, []);
  return (
    <section
      class="print-preview scrolls"
      aria-label={t('Preview: {title}', { title: title ?? '' })}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
    >
      <div ref={frame} aria-hidden="true" style={{ height: `${fit.value.height}px` }}>
        <div ref={pages} style={{ transform: `scale(${fit.value.scale})` }}>
          {children}
        </div>
      </div>
    </section>
  );
}
