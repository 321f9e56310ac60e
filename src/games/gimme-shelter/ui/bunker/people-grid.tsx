import type { VNode } from 'preact';
import { Fitted, Pressable, t } from '../../../../ui';
import { type Household, households } from '../../rules/view';
import { opens } from '../dialogs/open-dialog';
import type { AtTable } from '../table';
import { Tags, tagsOf } from './tags';

const TRIAD = 3;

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

export function PeopleGrid({ table }: AtTable): VNode {
  const view = table.view.value;
  const people = view.characters.length;
  const across = people > 8 ? 4 : Math.min(2, people - 1) || 1;
  // A family of three comes first to fill the Prepper's row, which keeps every tile the same width.
  const rank = ({ family, members }: Household): number => (family ? 1 + Number(members.length !== TRIAD) : 0);
  const homes = households(view).toSorted((a, b) => rank(a) - rank(b));
  return (
    <ul
      class="row scrolls gs-people"
      aria-label={t('Everyone, by family')}
      data-crowd={crowdOf(people)}
      style={{ '--across': across }}
    >
      {homes.map(({ id, members }) => (
        <li key={id} class="gs-family" style={{ '--size': members.length }}>
          {members.map((person) => {
            const tags = tagsOf(view, person);
            return (
              <Pressable
                key={person.id}
                class="choice gs-person"
                data-tone={tags[0]?.tone}
                onPress={opens(table, { kind: 'person', who: person.id })}
              >
                <TileName name={person.name} /> <Tags tags={tags} person={person} />
              </Pressable>
            );
          })}
        </li>
      ))}
    </ul>
  );
}
