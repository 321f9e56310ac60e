import type { Signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

const MARK = 'data-lesson-mark';
/** Never Undo or Redo, which name a step in words that may be a button's too. */
const USABLE = 'button:not([data-blocked], [aria-pressed="true"], .undo, .redo)';

const isNamed = (button: Element, name: string): boolean =>
  button.getAttribute('aria-label') === name ||
  [button, ...button.querySelectorAll('*')].some((part) =>
    [...part.childNodes].some((node) => node.textContent?.trim() === name),
  );

/** The first of these names that is on a button which the learner can use now. */
function firstInReach(names: readonly string[]): { name: string; button: Element } | undefined {
  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  // Where the strip stays away, as from the stop screen and from replay, so does the mark.
  if (!layer.querySelector('.guide-strip')) return undefined;
  const buttons = [...layer.querySelectorAll(USABLE)];
  for (const name of names) {
    const button = buttons.find((one) => isNamed(one, name));
    if (button) return { name, button };
  }
  return undefined;
}

/**
 * Keeps a mark on the next button to tap, and its name in `marked`. Buttons are found by their words, as a person
 * finds them, so no screen needs to know of lessons.
 */
export function useMark(names: readonly string[], marked: Signal<string | undefined>): void {
  useLayoutEffect(() => {
    let current: Element | undefined;
    const move = (): void => {
      const next = firstInReach(names);
      marked.value = next?.name;
      if (next?.button === current) return;
      current?.removeAttribute(MARK);
      current = next?.button;
      current?.setAttribute(MARK, '');
      current?.scrollIntoView({ block: 'nearest' });
    };
    const watcher = new MutationObserver(move);
    watcher.observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['open', 'aria-pressed', 'data-blocked'],
    });
    move();
    return () => {
      watcher.disconnect();
      current?.removeAttribute(MARK);
    };
  }, [names.join('\n'), marked]);
}
