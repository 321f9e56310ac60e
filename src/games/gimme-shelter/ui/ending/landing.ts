import { type Message, msg, sentences } from '../../../../engine';
import type { Landing, Way } from '../../../../parts/slot/landing';
import { t } from '../../../../ui';
import { whyNot } from '../../rules/forecast';
import type { Command } from '../../rules/game';
import { isLanding, isLastDay, MOST_SKIPS } from '../../rules/landing';
import { dayLengthToFit, daysThatFit, daysToSkip } from '../../rules/pacing';
import { present } from '../../rules/people';
import type { View } from '../../rules/view';

function shorterDays(view: View, minutesLeft: number): Way<Command> {
  const longest = view.options.dayMinutes - 1;
  return {
    id: 'shorter',
    name: msg('Shorter days'),
    detail: msg('Every day is still played. A running day is cut too.'),
    blocked: longest < 1 ? msg('A day cannot be any shorter.') : undefined,
    amount: { label: msg('Minutes in a day'), min: 1, max: longest, suggested: dayLengthToFit(view, minutesLeft) },
    commands: (minutes) => [{ type: 'set-day-length', minutes, ruled: true }],
  };
}

function skippedDays(view: View, minutesLeft: number): Way<Command> {
  const mouths = present(view).length;
  // The room's view has no count under closed books, or with real tokens.
  const { food } = view.store;
  const suggested = daysToSkip(view, minutesLeft, view.options.dayMinutes);
  return {
    id: 'skip',
    name: msg('Skip days'),
    detail: sentences(
      msg('Each counts as passed, and costs its rations for {count, plural, one {# person} other {# people}}.', {
        count: mouths,
      }),
      food !== undefined &&
        msg('The store feeds them for {count, plural, one {# night} other {# nights}}.', {
          count: Math.floor(food / Math.max(1, mouths)),
        }),
    ),
    amount: { label: msg('Days to skip'), min: 1, max: MOST_SKIPS, suggested },
    commands: (count) => [{ type: 'skip-days', count }],
  };
}

function lastDay({ phase, landing }: View): Way<Command> {
  return {
    id: 'last',
    name: msg('One last day'),
    detail:
      phase === 'day' && !landing?.skips
        ? msg('The door opens at this day’s siren.')
        : msg('One more day is played. The door opens at its siren.'),
    commands: () => [{ type: 'call-last-day' }],
  };
}

const END_NOW: Way<Command> = {
  id: 'end',
  name: msg('End by agreement'),
  detail: msg('The two cards are turned, and everyone still alive inside is judged as walking out now.'),
  commands: () => [{ type: 'end-game' }],
};

const PLAY_ON: Way<Command> = {
  id: 'play-on',
  name: msg(/* On a button: do not end the game after all. */ 'Play on'),
  detail: msg('Calls off the skipping and the last day.'),
  commands: () => [{ type: 'play-on' }],
};

export const LANDING: Landing<Command, View> = {
  advice: (view, minutesLeft) =>
    sentences(
      msg(
        'At this pace, {count, plural, =0 {no whole day fits} one {# day fits} other {# days fit}} before the finale.',
        {
          count: daysThatFit(view, minutesLeft, view.options.dayMinutes),
        },
      ),
      msg('Ending early may be fatal. Nothing here depends on the two cards.'),
    ),
  ways: (view, minutesLeft) =>
    [
      shorterDays(view, minutesLeft),
      skippedDays(view, minutesLeft),
      lastDay(view),
      END_NOW,
      ...(isLanding(view) ? [PLAY_ON] : []),
    ].map((way) => ({ ...way, blocked: way.blocked ?? way.commands(1).map((command) => whyNot(view, command))[0] })),
};

/** Reminds the room of what it has ruled. */
export function landingInWords(view: View): Message | undefined {
  if (!isLanding(view)) return undefined;
  if (isLastDay(view)) return msg('The last day: the door opens at the siren.');
  const count = view.landing?.skips ?? 0;
  return sentences(
    count > 0 && msg('After tonight, {count, plural, one {# day is} other {# days are}} skipped.', { count }),
    view.landing?.last === 'coming' && msg(/* Follows the days that are skipped. */ 'Then comes the last day.'),
  );
}

/** The words on the button that ends a night. */
export function nextDayWords(view: View): string {
  const day = view.daysPassed + 1;
  if (view.landing?.skips) return t('Skip day {day}', { day });
  return isLastDay(view) ? t('Start the last day') : t('Start day {day}', { day });
}
