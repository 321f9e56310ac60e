import type { Signal } from '@preact/signals';
import { silence } from '../../platform/sound';
import { hushSpeech } from '../../platform/speech';
import { coverSecrets } from '../../ui/hold-to-reveal';

export function pressStop(stopped: Signal<boolean>): void {
  silence();
  hushSpeech();
  coverSecrets();
  stopped.value = true;
}
