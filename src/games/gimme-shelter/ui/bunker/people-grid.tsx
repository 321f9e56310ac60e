import type { VNode } from 'preact';
import { t } from '../../../../ui';
import { hasStory } from '../../rules/casting';
import { households, type Person, type View } from '../../rules/view';
import { FamilyLabel } from '../cast/family-label';
import { crowdOf } from '../crowd';
import { opens } from '../dialogs/open-dialog';
import type { AtTable } from '../table';
import { arranged } from './family-rows';
import { PersonTile } from './person-tile';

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
      {order.map(({ id, family, members, place }) => {
        const size = members.length;
        const columns = Math.min(size, Math.max(4, across));
        const style = { '--size': size, '--columns': columns, '--rows': Math.ceil(size / columns) };
        return (
          <li key={id} class="gs-family" data-bare={size === 1 || !family || !hasStory(family)} style={style}>
            <FamilyLabel family={family} place={place} withStory={people <= 6} />
            {members.map(tile)}
          </li>
        );
      })}
    </ul>
  );
}

export function PeopleGrid({ table }: AtTable): VNode {
  const view = table.view.value;
  const lines = crowdOf(view.characters.length) === 'many' ? 2 : 3;
  return (
    <FamilyGrid view={view} label={t('Everyone, by family')}>
      {(person) => (
        <PersonTile
          key={person.id}
          view={view}
          person={person}
          lines={lines}
          onPress={opens(table, { kind: 'person', who: person.id })}
        />
      )}
    </FamilyGrid>
  );
}
