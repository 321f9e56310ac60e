import { listed, type Message, msg, sentences } from '../../../../engine';
import { withGoalsInReach } from '../../rules/goals';
import { nameOf } from '../../rules/lookup';
import { longestWaiting, needsBreather, suggestedChallenger } from '../../rules/spotlight';
import type { Character } from '../../rules/state';
import { checkFinal, openOptions } from '../../rules/survival';
import type { View } from '../../rules/view';
import { setting } from '../preferences';

/** Whom to mark as waiting. During the intros the footer already says who is next. */
export function hintedCharacters(view: View): Character[] {
  return setting('hints').value && view.owed === 'play' ? longestWaiting(view) : [];
}

function spotlightHint(view: View): Message | undefined {
  if (!setting('hints').value) return undefined;
  if (needsBreather(view)) return msg('Time for a breather: let them talk and look around.');
  const waiting = longestWaiting(view).map(({ name }) => name);
  const challenger = suggestedChallenger(view);
  const values = {
    names: listed(waiting, 3),
    count: waiting.length,
    player: challenger ? nameOf(view, challenger) : '',
  };
  if (waiting.length === 0) return challenger ? msg('{player} could set the next Challenge.', values) : undefined;
  return challenger
    ? msg('{player} could set a Challenge for {name}, who has waited longest.', { ...values, name: waiting[0] ?? '' })
    : msg('{count, plural, one {{names} has} other {{names} have}} waited longest for a roll.', values);
}

function inReachHint(view: View): Message {
  const count = withGoalsInReach(view).length;
  return sentences(
    msg('A way out is in reach.'),
    count > 0 && msg('{count, plural, one {# Goal is} other {# Goals are}} still open.', { count }),
  );
}

/** The one thing most worth saying to a table that is free to do anything. */
export function playHint(view: View): Message {
  if (view.survival.some((option) => !checkFinal(view, option))) return inReachHint(view);
  const spotlight = spotlightHint(view);
  if (spotlight) return spotlight;
  if (openOptions(view).length > 0) return msg('Clear Obstacles to get out.');
  return view.scene ? msg('Anyone may set a Challenge.') : msg('Whoever has an idea frames the next.');
}
