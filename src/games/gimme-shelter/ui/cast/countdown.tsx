import { Pause, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { everySecond } from '../../../../engine';
import { Button, t } from '../../../../ui';
import { openDialogs } from '../../../../ui/dialog';
import { Digits } from '../digits';

/** Time for a round of talk, which is no part of the game's log. It waits while a dialog, such as Stop, covers it. */
export function Countdown({ seconds, onEnd }: { seconds: number; onEnd(): void }): VNode {
  const [left, setLeft] = useState(seconds * 1000);
  const [paused, setPaused] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const dialogs = openDialogs.value.length;
  const over = left === 0;
  useEffect(() => {
    const covered = dialogs > (box.current?.closest('dialog') ? 1 : 0);
    if (paused || covered || over) return undefined;
    const deadline = Date.now() + left;
    return everySecond(deadline, (now) => setLeft(Math.max(0, deadline - now)));
  }, [paused, dialogs, over]);
  useEffect(() => {
    if (over) onEnd();
  }, [over]);
  return (
    <div ref={box} class="gs-countdown">
      <b role="timer" class={`figure ${left <= 10_000 ? 'harm' : 'accent'}`} translate={false}>
        <Digits left={left} />
      </b>
      {!over && (
        <Button
          icon={paused ? Play : Pause}
          aria-label={
            paused ? t(/* A verb: start the timer again. */ 'Resume') : t(/* A verb: stop the timer. */ 'Pause')
          }
          onPress={() => setPaused(!paused)}
        />
      )}
    </div>
  );
}
