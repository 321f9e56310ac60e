import { computed, signal, useSignal } from '@preact/signals';
import { TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Phrase } from '../engine/message';
import { translate } from './translate';

const READING_MS = 2500;
const MS_PER_LETTER = 50;

const notice = signal<{ text: Phrase; problem: boolean } | undefined>(undefined);
const spoken = signal<Phrase>('');
const spokenWords = computed(() => translate(spoken.value));

/** Shows why something did not happen. It stays until the next tap or key. */
export function showError(text: Phrase): void {
  notice.value = { text, problem: true };
}

/** Shows that something did happen, where the screen alone would not. It goes by itself, to uncover the table. */
export function confirmDone(text: string): void {
  const done = { text, problem: false };
  notice.value = done;
  setTimeout(() => notice.peek() === done && dismiss(), READING_MS + text.length * MS_PER_LETTER);
}

/** Speaks to a screen reader only. */
export function announce(text: Phrase): void {
  spoken.value = text;
}

function dismiss(): void {
  notice.value = undefined;
  spoken.value = '';
}

/** Drawn in the top dialog when there is one, since a screen reader reads nothing behind a dialog. */
export function Notices(): VNode {
  // A screen reader ignores what a live region holds as it arrives, so the words follow a frame later.
  const live = useSignal(false);
  useEffect(() => {
    live.value = true;
    const listening = new AbortController();
    for (const gesture of ['pointerdown', 'keydown']) {
      document.addEventListener(gesture, dismiss, { signal: listening.signal, capture: true });
    }
    return () => listening.abort();
  }, [live]);
  const shown = notice.value;
  return (
    <>
      {shown?.problem && (
        <p role="alert" class="notice notice-problem">
          <TriangleAlert />
          <span>{translate(shown.text)}</span>
        </p>
      )}
      <div aria-live="polite">
        {live.value && shown && !shown.problem && <p class="notice">{translate(shown.text)}</p>}
        <p class="visually-hidden">{live.value && spokenWords}</p>
      </div>
    </>
  );
}

/** A problem that belongs to one place on the screen, such as a form. */
export function Problem({ children }: { children: Phrase | undefined }): VNode | null {
  if (!children) return null;
  return (
    <p role="alert" class="problem">
      <TriangleAlert />
      <span>{translate(children)}</span>
    </p>
  );
}
