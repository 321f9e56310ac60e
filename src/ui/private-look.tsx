import { useSignal } from '@preact/signals';
import { Tablet } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from './button';
import { Dialog } from './dialog';
import { HoldToReveal } from './hold-to-reveal';

interface PrivateLookProps {
  /** Who takes the tablet. */
  name: string;
  secret(kept: boolean): ComponentChildren;
  /** Someone has taken the tablet, for a caller that must remember it through a reload. */
  onTake?(): void;
  /** The tablet is handed back. `taken` is false if the look was called off before anyone took it. */
  onClose(taken: boolean): void;
}

/** Every private look goes the same way, and looks the same from across the room: hand over, reveal, hand back. */
export function PrivateLook({ name, secret, onTake, onClose }: PrivateLookProps): VNode {
  const taken = useSignal(false);
  const close = (): void => onClose(taken.value);
  const take = (): void => {
    taken.value = true;
    onTake?.();
  };
  return (
    <Dialog
      key={taken.value}
      size="full"
      title={taken.value ? `Only for ${name}` : 'A private look'}
      onClose={close}
      actions={
        taken.value ? (
          <Button big kind="outline" onPress={close}>
            Hand it back
          </Button>
        ) : (
          <Button kind="main" onPress={take}>
            I have the tablet
          </Button>
        )
      }
    >
      {taken.value ? (
        <HoldToReveal secret={secret} />
      ) : (
        <div class="hand-over">
          <Tablet />
          <p class="sign">
            Hand the tablet to <bdi class="accent">{name}</bdi>
          </p>
          <p class="muted">Everyone else: eyes on each other.</p>
        </div>
      )}
    </Dialog>
  );
}
