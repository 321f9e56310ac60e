import type { VNode } from 'preact';
import { Pressable } from '../../../../ui/button';
import { type Household, households } from '../../rules/view';
import { opens } from '../deeds/deed';
import type { AtTable } from '../table';
import { Tags, tagsOf } from './standing';

const TRIAD = 3;

/** With few people, everything grows. */
export function crowdOf(people: number): 'few' | 'some' | 'many' {
  if (people > 12) return 'many';
  return people > 6 ? 'some' : 'few';
}

export function Roster({ table }: AtTable): VNode {
  const view = table.view.value;
  const across = view.characters.length > 8 ? 4 : 2;
  // A triad fills the Prepper's row exactly, which keeps every tile the same width.
  const rank = ({ family, members }: Household): number => (family ? 1 + Number(members.length !== TRIAD) : 0);
  const homes = households(view).toSorted((a, b) => rank(a) - rank(b));
  return (
    <ul
      class="gs-roster"
      aria-label="Everyone, by family"
      data-crowd={crowdOf(view.characters.length)}
      style={{ '--across': across }}
    >
      {homes.map(({ id, members }) => (
        <li key={id} class="gs-family" style={{ '--size': members.length }}>
          {members.map((person) => {
            const tags = tagsOf(view, person);
            return (
              <Pressable
                key={person.id}
                class="gs-person"
                data-tone={tags[0]?.tone}
                onPress={opens(table, { kind: 'person', who: person.id })}
              >
                <b class="gs-name" dir="auto">
                  {person.name}
                </b>{' '}
                <Tags tags={tags} person={person} />
              </Pressable>
            );
          })}
        </li>
      ))}
    </ul>
  );
}
