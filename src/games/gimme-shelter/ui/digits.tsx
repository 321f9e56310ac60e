import type { VNode } from 'preact';
import { asMinutes } from '../rules/clock';

/** "4:12", in a width that stays the same as it ticks. Its parent must run from left to right. */
export function Digits({ left }: { left: number }): VNode {
  const [minutes = '', seconds] = asMinutes(left).split(':');
  return (
    <>
      <span class="gs-minutes" data-tens={minutes.length > 1}>
        {minutes}
      </span>
      :<span class="gs-seconds">{seconds}</span>
    </>
  );
}
