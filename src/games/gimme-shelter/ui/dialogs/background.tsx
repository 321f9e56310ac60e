import type { VNode } from 'preact';
import { t, translate } from '../../../../ui';
import { KILLED_BY } from '../../content/causes';
import { momentInWords } from '../../rules/moments';
import { idsOf, namesOf } from '../../rules/people';
import { holdersOf } from '../../rules/restraint';
import type { Person, View } from '../../rules/view';
import { sideBySide } from '../side-by-side';

/** Who someone is, and what has become of them. */
export function Background({ view, person }: { view: View; person: Person }): VNode | null {
  const { left, died } = person;
  const family = view.families.find(({ id }) => id === person.family);
  const kin = view.characters.filter((other) => family && other.family === family.id && other !== person);
  const notes = [
    [
      t(/* Heads the name and pronouns of a player’s character. */ 'Character'),
      sideBySide(person.alias ?? '', person.pronouns ?? ''),
    ],
    [
      t('Family'),
      sideBySide(family?.label ?? '', kin.length > 0 ? namesOf(view, idsOf(kin)) : '', family?.relationship ?? ''),
    ],
    [t('Tie to the Prepper'), sideBySide(family?.tie ?? '')],
    [t(/* How a family feels in the bunker. */ 'Attitude'), sideBySide(family?.attitude ?? '')],
    [t('Traits'), sideBySide(...person.traits)],
    [
      t(/* Heads the names of those who restrain this person. */ 'Held by'),
      translate(namesOf(view, idsOf(holdersOf(view, person)))),
    ],
    [
      t(/* Heads the time at which this person left. */ 'Went out'),
      left && t(/* The moment is like "day 3" or "night 3". */ 'On {moment}', { moment: momentInWords(left) }),
    ],
    [
      t(/* Heads the time and cause of a death. */ 'heading::Died'),
      died &&
        t(/* Of a death: "On night 3, of hunger". */ 'On {moment}, {cause}', {
          moment: momentInWords(died),
          cause: KILLED_BY[died.cause],
        }),
    ],
  ].filter(([, text]) => text);
  if (notes.length === 0) return null;
  return (
    <dl class="row panel gs-story paper">
      {notes.map(([term, text], place) => (
        <div key={place}>
          <dt class="eyebrow">{term}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
