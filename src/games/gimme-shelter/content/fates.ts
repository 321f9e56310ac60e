import { type Message, msg, sentences } from '../../../engine';
import { fateOf, wasReal } from '../rules/ending';
import type { Death, Departure } from '../rules/fields';
import { momentInWords } from '../rules/moments';
import type { Known } from '../rules/people';
import type { View } from '../rules/view';

function deathInWords(died: Death): Message {
  const moment = momentInWords(died);
  return {
    hunger: msg(/* {moment} is "day 3" or "night 3". */ 'Died on {moment}, of hunger.', { moment }),
    marked: msg(/* {moment} is "day 3" or "night 3". */ 'Died on {moment}, of a marked ration.', { moment }),
    shot: msg(/* {moment} is "day 3" or "night 3". */ 'Died on {moment}, of a gunshot.', { moment }),
    event: msg(/* {moment} is "day 3" or "night 3". */ 'Died on {moment}, of what happened in the night.', { moment }),
    accident: msg(/* {moment} is "day 3" or "night 3". */ 'Died on {moment}, of a kitchen accident.', { moment }),
    ruling: msg(/* {moment} is "day 3" or "night 3". */ 'Died on {moment}, by a table ruling.', { moment }),
  }[died.cause];
}

function exitInWords(left: Departure | undefined): Message {
  if (!left) return msg(/* Of someone who stayed in the bunker. */ 'Came out at the end');
  const moment = momentInWords(left);
  return {
    left: msg(/* {moment} is "day 3" or "night 3". */ 'Left on {moment}', { moment }),
    exiled: msg(/* {moment} is "day 3" or "night 3". */ 'Exiled on {moment}', { moment }),
    forced: msg(/* {moment} is "day 3" or "night 3". */ 'Forced out on {moment}', { moment }),
    ruling: msg(/* {moment} is "day 3" or "night 3". */ 'Went out on {moment}', { moment }),
  }[left.how];
}

function falseAlarmInWords(left: Departure | undefined): Message {
  if (!left) return msg('Came out at the end, and found the world unharmed.');
  const moment = momentInWords(left);
  return {
    left: msg(/* {moment} is "day 3" or "night 3". */ 'Left on {moment}, and found the world unharmed.', { moment }),
    exiled: msg(/* {moment} is "day 3" or "night 3". */ 'Exiled on {moment}, and found the world unharmed.', {
      moment,
    }),
    forced: msg(/* {moment} is "day 3" or "night 3". */ 'Forced out on {moment}, and found the world unharmed.', {
      moment,
    }),
    ruling: msg(/* {moment} is "day 3" or "night 3". */ 'Went out on {moment}, and found the world unharmed.', {
      moment,
    }),
  }[left.how];
}

/** When someone went out, and why that saved or killed them. */
export function fateInWords(person: Known, view: View): Message {
  const fate = fateOf(person, view);
  const { died, left } = person;
  if (died) return deathInWords(died);
  const exit = exitInWords(left);
  if (!view.cards.duration || !fate)
    return msg(/* {exit} is how someone came out, such as "Left on day 3". */ '{exit}.', { exit });
  if (fate === 'false-alarm') return falseAlarmInWords(left);
  const spare = (left?.daysPassed ?? view.daysPassed) - view.worth[view.cards.duration.rank];
  if (spare === 0)
    return msg(/* {exit} is how someone came out, such as "Left on day 3". */ '{exit}: just long enough.', { exit });
  const values = { exit, count: Math.abs(spare) };
  return spare < 0
    ? msg(
        /* {exit} is how someone came out, such as "Left on day 3". */ '{exit}: {count, plural, one {# day} other {# days}} too soon.',
        values,
      )
    : msg(
        /* {exit} is how someone came out, such as "Left on day 3". */ '{exit}: safe by {count, plural, one {# day} other {# days}}.',
        values,
      );
}

/** Empty until the Duration card is known. */
export function verdictOf(view: View): Message {
  const { duration } = view.cards;
  if (!duration) return sentences();
  return sentences(
    wasReal(view)
      ? msg('It took {count, plural, one {# day} other {# days}} to be safe outside.', {
          count: view.worth[duration.rank],
        })
      : msg('Nothing had happened at all.'),
    msg('The bunker stayed shut for {count, plural, one {# full day} other {# full days}}.', {
      count: view.daysPassed,
    }),
  );
}
