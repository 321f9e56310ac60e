import { Siren } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../../../ui/button';
import { Screen } from '../../../../ui/screen';
import { hushSiren } from '../sound/alarm';

/** The siren's visual twin. It turns the whole screen yellow, and holds still. */
export function SirenScreen({ day }: { day: number }): VNode {
  return (
    <Screen
      class="gs-siren"
      prompt="The timer waits until the next day is started."
      actions={
        <Button kind="main" onPress={hushSiren}>
          To the rations
        </Button>
      }
    >
      <Siren />
      <h2 class="sign">Day {day} is over</h2>
    </Screen>
  );
}
