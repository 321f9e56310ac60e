import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** The element takes the focus when what held it inside is gone. A keyboard would otherwise be left nowhere. */
export function useKeptFocus(): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return undefined;
    let held: Node | undefined;
    const catchFocus = (): void => {
      if (document.activeElement === document.body) element.focus({ preventScroll: true });
    };
    // The button that opened the game is gone too. The effects above this one come first, or the page is styled twice.
    queueMicrotask(catchFocus);
    element.addEventListener('focusin', ({ target }) => {
      held = target as Node;
    });
    // Focusing lays the screen out, so it waits until the screen is whole.
    const watcher = new MutationObserver(() => {
      if (held && !held.isConnected) requestAnimationFrame(catchFocus);
    });
    watcher.observe(element, { childList: true, subtree: true });
    return () => watcher.disconnect();
  }, []);
  return root;
}
