import { type Message, msg } from '../../../engine';

/** About a minute, read aloud. */
export function briefingFor(prepper: string, minutes: number): Message[] {
  return [
    msg(
      'An hour ago, every siren in town began to wail. {prepper} had a bunker and a plan, so here you all are. Nobody has seen what happened up there. Perhaps nothing did.',
      { prepper },
    ),
    msg(
      'A day lasts {minutes, plural, one {# minute} other {# minutes}}. When the siren ends it, each of you needs one food. Go hungry or get shot, and you are Unwell. Let it happen again before you get medicine, and you may die.',
      { minutes },
    ),
    msg(
      '{prepper} decides who gets what, until you vote otherwise or someone takes the store by force. But an overthrown Prepper may wreck supplies. Two of you can hold a third: ask first, and only rest a hand on a shoulder. There are guns for all, but few bullets.',
      { prepper },
    ),
    msg(
      'You may walk out whenever you like, and never come back. If it was a false alarm, you live. If it was real, you live only if you waited long enough.',
    ),
    msg(
      'Out of character: if anything gets too much, anyone may tap Stop, at the top of every screen. Nobody asks why.',
    ),
  ];
}

export const PREPPER_BRIEFING = [
  msg(
    'You are always certain that it happened. Others may doubt; you never do. Tell them the Duration, or lie, or say nothing.',
  ),
  msg('You never give up the store willingly. Share it out as you see fit, and arm those whom you trust.'),
  msg('If you fall Unwell or lose control, you have the poison pill: once, you may wreck part of the store.'),
];

export const DEBRIEF = [
  msg('Say your own name, and one way in which you are not your character.'),
  msg('When did you first stop trusting the Prepper, or start?'),
  msg('What did you agree to that you would not have expected?'),
  msg('Who had the real power, and where did it come from?'),
  msg('Is anything from the game still sitting badly with you?'),
];
