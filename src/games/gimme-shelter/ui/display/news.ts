import { type Message, msg, sentences } from '../../../../engine';
import { END_WORDS } from '../../content/causes';
import { nameOf, namesOf } from '../../rules/people';
import type { View } from '../../rules/view';
import { harmedTonight } from '../night/harmed';

/** What the tablet is waiting for the room to settle, in the order in which it asks. */
export function pressingNews(view: View): Message | undefined {
  const { pill, dying, gunshot, atEnd, atDoor } = view;
  if (pill?.spent === false) return msg('The poison pill');
  if (dying.length > 0) {
    return msg('{count, plural, other {{names} may die}}', {
      count: dying.length,
      names: namesOf(
        view,
        dying.map(({ who }) => who),
        4,
      ),
    });
  }
  if (gunshot) {
    return msg('{shooter} shot {target}', { shooter: nameOf(view, gunshot.by), target: nameOf(view, gunshot.target) });
  }
  if (atEnd) return END_WORDS[atEnd];
  if (atDoor.length === 0) return undefined;
  return msg('{count, plural, one {{names} is outside} other {{names} are outside}}', {
    count: atDoor.length,
    names: namesOf(view, atDoor, 4),
  });
}

/** What there is to say while neither a timer nor a card is up. */
export function quietNews(view: View): Message {
  const { phase, supper } = view;
  if (phase === 'deal' || phase === 'briefing') return msg('Find your family, and settle who you are.');
  if (!supper) return msg('The rations are still to be handed out.');
  if (supper.harmed.length === 0) return msg('Everyone has eaten, and nobody is the worse for it.');
  const { dead, unwell } = harmedTonight(view);
  return sentences(
    dead && msg('Dead: {names}.', { names: dead }),
    unwell && msg('Unwell after the rations: {names}.', { names: unwell }),
  );
}
