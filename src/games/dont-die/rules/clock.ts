import * as v from 'valibot';
import { clamp, msg, type Step } from '../../../engine';
import { Minutes } from './fields';
import { event, type State } from './state';

export const clockMoved = event('clock-moved', {
  fields: { to: Minutes, cause: v.picklist(['asset', 'refusal', 'outcome', 'boon', 'reset']) },
  apply(state, { to }) {
    state.clock = to;
  },
  line({ to, cause }, { clock }) {
    if (cause === 'reset') return msg('The Clock resets to {clock}.', { clock: to });
    const count = Math.abs(to - clock);
    if (cause === 'boon') {
      return to < clock
        ? msg('For a Boon, the Clock loses {count, plural, one {# minute} other {# minutes}}, and stands at {clock}.', {
            count,
            clock: to,
          })
        : msg('For a Boon, the Clock gains {count, plural, one {# minute} other {# minutes}}, and stands at {clock}.', {
            count,
            clock: to,
          });
    }
    return to < clock
      ? msg('The Clock loses {count, plural, one {# minute} other {# minutes}}, and stands at {clock}.', {
          count,
          clock: to,
        })
      : msg('The Clock gains {count, plural, one {# minute} other {# minutes}}, and stands at {clock}.', {
          count,
          clock: to,
        });
  },
  cue: (_, { before }) => ({ effect: { name: 'clock-was', value: before.clock } }),
});

/** Minutes below 0 are dropped, and the Clock never passes its start. */
export function clockAfter(state: State, minutes: number): number {
  return clamp(state.clock + minutes, 0, state.ruleSet.clockStart);
}

export function moveClock(
  step: Step<State>,
  minutes: number,
  cause: ReturnType<typeof clockMoved>['cause'],
): undefined {
  const to = clockAfter(step.state, minutes);
  if (to !== step.state.clock) step.add(clockMoved({ to, cause }));
}
