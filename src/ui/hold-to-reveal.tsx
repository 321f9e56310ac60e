import { signal, useSignal, useSignalEffect } from '@preact/signals';
import { Eye, EyeOff, Fingerprint } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { msg } from '../engine/message';
import { Button } from './button';
import { t, translate } from './translate';

// Long enough for a scroll to begin and cancel it, short enough to feel immediate.
const HOLD_MS = 200;
const DRIFT_PX = 16;

const MORE_KEPT = msg('There is more below.');
const MORE_HELD = msg('There is more. To scroll, use “Show without holding”.');

const coverings = signal(0);

/** Covers every secret that is showing, as at the siren or the stop button. */
export function coverSecrets(): void {
  coverings.value++;
}

interface HoldToRevealProps {
  /** Draws the secret. It is called only while the secret is uncovered, so the page holds nothing before or after. */
  secret(kept: boolean): ComponentChildren;
}

/** `kept` is true when it was uncovered without holding, which leaves a hand free for buttons inside it. */
export function HoldToReveal({ secret }: HoldToRevealProps): VNode {
  const shown = useSignal<false | 'held' | 'kept'>(false);
  const press = useRef<{ x: number; y: number; timer: number } | undefined>(undefined);

  const cover = (): void => {
    clearTimeout(press.current?.timer);
    press.current = undefined;
    shown.value = false;
  };
  const release = (): void => press.current && cover();
  const hold = (x: number, y: number): void => {
    clearTimeout(press.current?.timer);
    const timer = window.setTimeout(() => {
      shown.value = 'held';
    }, HOLD_MS);
    press.current = { x, y, timer };
  };

  useSignalEffect(() => {
    if (coverings.value) cover();
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const leaving of ['visibilitychange', 'blur', 'pagehide', 'pageshow']) {
      addEventListener(leaving, cover, { signal: listening.signal });
    }
    return () => {
      listening.abort();
      clearTimeout(press.current?.timer);
    };
  }, []);

  const kept = shown.value === 'kept';
  return (
    <div class="reveal">
      <div class="reveal-window" data-more={translate(kept ? MORE_KEPT : MORE_HELD)}>
        {shown.value ? (
          secret(kept)
        ) : (
          <p class="reveal-cover">
            <EyeOff />
            {t('Covered. Turn the screen away from the room.')}
          </p>
        )}
      </div>
      <div class="reveal-controls" data-kept={kept || undefined}>
        <button
          type="button"
          class="button button-main button-big reveal-pad"
          onPointerDown={(event) => hold(event.clientX, event.clientY)}
          onPointerMove={({ clientX, clientY }) => {
            const from = press.current;
            if (from && Math.hypot(clientX - from.x, clientY - from.y) > DRIFT_PX) cover();
          }}
          onPointerUp={release}
          onPointerCancel={release}
          onPointerLeave={release}
          onBlur={release}
          onKeyDown={({ key, repeat }) => (key === ' ' || key === 'Enter') && !repeat && hold(0, 0)}
          onKeyUp={release}
          onContextMenu={(event) => event.preventDefault()}
        >
          <Fingerprint />
          {t('Hold to reveal')}
        </button>
        <Button
          big={!kept}
          icon={kept ? EyeOff : Eye}
          onPress={() => {
            shown.value = kept ? false : 'kept';
          }}
        >
          {kept ? t('Cover it') : t('Show without holding')}
        </Button>
      </div>
    </div>
  );
}
