import type { Signal } from '@preact/signals';
import { silence } from '../../platform/sound';
import { coverSecrets } from '../../ui/hold-to-reveal';

export function pressStop(stopped: Signal<boolean>): void {
  silence();
  coverSecrets();
  stopped.value = true;
}
