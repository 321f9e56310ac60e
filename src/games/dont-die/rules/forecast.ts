import type { Phrase } from '../../../engine';
import { forecast } from '../../../engine';
import { after, type Command, rules } from './game';
import { challengeOf } from './lookup';
import { type Choices, reckonInFull } from './settling';
import type { Ending, Result, State } from './state';
import { stepFrom } from './state';
import { beginPoint } from './tension-point';
import { ownInPool, resultOf } from './verdict';

// Screens learn what a tap will do by running the real rules on their view.

/** The table after a command, or nothing if the rules refuse it. */
export function afterCommand(state: State, command: Command): State | undefined {
  return forecast(rules, state, command).after;
}

/** The table once the slip is accepted with the choices made so far. */
export function afterSettling(state: State, choices: Choices): State {
  const step = stepFrom(state);
  reckonInFull(step, choices);
  after(step);
  return step.state;
}

/** Why the rules would refuse a command, if they would. */
export function whyNot(state: State, command: Command): Phrase | undefined {
  return forecast(rules, state, command).reason;
}

/** What the table is bound for with no further roll: an ending, a Tension Point, or neither. */
export type Outlook = Ending | 'point' | undefined;

export function outlookOf(state: State): Outlook {
  if (state.ending) return state.ending;
  if (state.finale) return afterCommand(state, { type: 'pay-lives', volunteers: [] })?.ending;
  if (state.challenge?.option) return outlookOf(afterSettling(state, {}));
  if (state.clock > 0 && !state.pointDue) return undefined;
  const step = stepFrom(state);
  beginPoint(step);
  return step.state.ending ?? 'point';
}

export const outlookAt = (state: State, clock: number): Outlook => outlookOf({ ...state, clock });

/** How many Assets a last ditch must give up to save the roller, and the result then. Nothing if all are too few. */
export function lastDitchRescue(state: State): { assets: number; result: Result } | undefined {
  const [asset] = ownInPool(state, challengeOf(state));
  const ditched = asset && afterCommand(state, { type: 'last-ditch', asset: asset.id });
  if (!ditched) return undefined;
  const result = resultOf(challengeOf(ditched));
  if (result !== 'death') return { assets: 1, result };
  const rest = lastDitchRescue(ditched);
  return rest && { ...rest, assets: rest.assets + 1 };
}
