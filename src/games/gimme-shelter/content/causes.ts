import { type Message, msg, type Phrase } from '../../../engine';
import type { Cause, EndReason } from '../rules/fields';

/** A note beside a name. */
export const HARMED_BY: Record<Cause, Message> = {
  hunger: msg(/* A note beside a name. */ 'goes hungry'),
  marked: msg(/* A note beside a name. A marked ration may be spoiled. */ 'eats a marked ration'),
  shot: msg(/* A note beside a name. */ 'is shot'),
  accident: msg(/* A note beside a name. */ 'is hurt in the kitchen'),
  ruling: msg(/* A note beside a name. */ 'is harmed'),
  event: msg(/* A note beside a name. The event is an event card. */ 'is harmed by the event'),
};

/** Only the rations harm several people at once, so for any other cause `names` is one name. */
export function fallsUnwell(cause: Cause, names: Phrase, count = 1): Message {
  return {
    hunger: msg(
      '{count, plural, one {{names} goes hungry, and falls Unwell.} other {{names} go hungry, and fall Unwell.}}',
      { names, count },
    ),
    marked: msg(
      '{count, plural, one {{names} eats a marked ration, and falls Unwell.} other {{names} eat marked rations, and fall Unwell.}}',
      { names, count },
    ),
    shot: msg('{name} is shot, and falls Unwell.', { name: names }),
    accident: msg('{name} is hurt in the kitchen, and falls Unwell.', { name: names }),
    event: msg('{name} is harmed by the event, and falls Unwell.', { name: names }),
    ruling: msg('{name} is harmed, and falls Unwell.', { name: names }),
  }[cause];
}

/** As `fallsUnwell`, for those who were Unwell already. */
export function mayDie(cause: Cause, names: Phrase, count = 1): Message {
  return {
    hunger: msg(
      '{count, plural, one {{names}, already Unwell, goes hungry, and may die.} other {{names}, already Unwell, go hungry, and may die.}}',
      { names, count },
    ),
    marked: msg(
      '{count, plural, one {{names}, already Unwell, eats a marked ration, and may die.} other {{names}, already Unwell, eat marked rations, and may die.}}',
      { names, count },
    ),
    shot: msg('{name}, already Unwell, is shot, and may die.', { name: names }),
    accident: msg('{name}, already Unwell, is hurt in the kitchen, and may die.', { name: names }),
    event: msg('{name}, already Unwell, is harmed by the event, and may die.', { name: names }),
    ruling: msg('{name}, already Unwell, is harmed, and may die.', { name: names }),
  }[cause];
}

export function deathLine(cause: Cause, name: string): Message {
  return {
    hunger: msg('{name} dies of hunger.', { name }),
    marked: msg('{name} dies of a marked ration.', { name }),
    shot: msg('{name} dies of a gunshot.', { name }),
    accident: msg('{name} dies of a kitchen accident.', { name }),
    event: msg('{name} dies of what happened in the night.', { name }),
    ruling: msg('{name} dies by a table ruling.', { name }),
  }[cause];
}

/** Follows the time of a death, on a character's card. */
export const KILLED_BY: Record<Cause, Message> = {
  hunger: msg(/* How someone died. */ 'of hunger'),
  marked: msg(/* How someone died. */ 'of a marked ration'),
  shot: msg(/* How someone died. */ 'of a gunshot'),
  accident: msg(/* How someone died. */ 'of a kitchen accident'),
  event: msg(/* How someone died: by an event card. */ 'of what happened in the night'),
  ruling: msg(/* How someone died. */ 'by a table ruling'),
};

export const END_WORDS: Record<EndReason, Message> = {
  'no-guests': msg('No living guest is left inside.'),
  'nobody-well': msg('Nobody inside is well.'),
  agreed: msg('The room agrees to end it.'),
  'last-day': msg('The last day is over.'),
};
