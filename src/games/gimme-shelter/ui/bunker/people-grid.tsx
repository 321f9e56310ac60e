import type { VNode } from 'preact';
import { Fitted, Pressable, t } from '../../../../ui';
import { isPresent } from '../../rules/people';
import { households, type Person, type View } from '../../rules/view';
import { FamilyLabel, personaInWords } from '../cast/family-label';
import { opens } from '../dialogs/open-dialog';
import { sideBySide } from '../side-by-side';
import type { AtTable } from '../table';
import { arranged } from './family-rows';
import { Tags, tagsOf } from './tags';

/** The size class of a group. The fewer the people, the larger their tiles. */
export function crowdOf(people: number): 'handful' | 'few' | 'some' | 'many' {
  if (people > 12) return 'many';
  if (people > 6) return 'some';
  return people > 3 ? 'few' : 'handful';
}

export function TileName({ name }: { name: string }): VNode {
  return (
    <b class="gs-name" dir="auto">
      <Fitted text={name} />
    </b>
  );
}

interface FamilyGridProps {
  view: View;
  label?: string;
  /** Draws one person's tile. */
  children(person: Person): VNode;
}

/** Everyone in their place, by family. The day and the rations share it, so that nobody has to be looked for. */
export function FamilyGrid({ view, label, children: tile }: FamilyGridProps): VNode {
  const people = view.characters.length;
  const { across, order } = arranged(households(view));
  return (
    <ul class="row scrolls gs-people" aria-label={label} data-crowd={crowdOf(people)} style={{ '--across': across }}>
      {order.map(({ id, family, members, place }) => (
        <li key={id} class="gs-family" data-alone={members.length === 1} style={{ '--size': members.length }}>
          <FamilyLabel family={family} place={place} withStory={people <= 6} />
          <div class="gs-kin">{members.map(tile)}</div>
        </li>
      ))}
    </ul>
  );
}

/** How many small lines fit under a name. Tags come first, and what is left is for the character. */
const LINES = { many: 2, some: 3, few: 3, handful: 3 };

export function PeopleGrid({ table }: AtTable): VNode {
  const view = table.view.value;
  const room = LINES[crowdOf(view.characters.length)];
  return (
    <FamilyGrid view={view} label={t('Everyone, by family')}>
      {(person) => {
        const tags = tagsOf(view, person);
        const lines = isPresent(person) ? room - tags.length : 0;
        const notes = lines > 0 && sideBySide(personaInWords(person), ...person.traits);
        return (
          <Pressable
            key={person.id}
            class="choice gs-person"
            data-tone={tags[0]?.tone}
            onPress={opens(table, { kind: 'person', who: person.id })}
          >
            <TileName name={person.name} /> <Tags tags={tags} person={person} />
            {notes && (
              <small class="muted gs-clamped gs-notes" style={{ '--lines': lines }}>
                {notes}
              </small>
            )}
          </Pressable>
        );
      }}
    </FamilyGrid>
  );
}
