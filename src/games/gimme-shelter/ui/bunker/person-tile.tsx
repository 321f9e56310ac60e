import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Fitted, Pressable } from '../../../../ui';
import { isPresent } from '../../rules/people';
import type { Person, View } from '../../rules/view';
import { personaInWords } from '../cast/family-label';
import { sideBySide } from '../side-by-side';
import { Tags, tagsOf } from './tags';

export function TileName({ name }: { name: string }): VNode {
  return (
    <b class="gs-name" dir="auto">
      <Fitted text={name} />
    </b>
  );
}

interface PersonTileProps {
  view: View;
  person: Person;
  /** How many small lines fit under the name. Tags come first, and what is left is for the character. */
  lines?: number;
  onPress?(): unknown;
}

export function PersonTile({ view, person, lines = 0, onPress }: PersonTileProps): VNode {
  const tags = tagsOf(view, person);
  const spare = isPresent(person) ? lines - tags.length : 0;
  const notes = spare > 0 && sideBySide(personaInWords(person), ...person.traits);
  const look = { class: 'choice gs-person', 'data-tone': tags[0]?.tone };
  const { name, pocket } = person;
  // Every frame is new JSON, so a face is kept by what it says, and Preact skips those that have not changed.
  const face = useMemo(
    () => (
      <>
        <TileName name={name} /> <Tags tags={tags} pocket={pocket} />
        {notes && (
          <small class="muted gs-clamped gs-notes" style={{ '--lines': spare }}>
            {notes}
          </small>
        )}
      </>
    ),
    [name, notes, spare, JSON.stringify([tags, pocket])],
  );
  return onPress ? (
    <Pressable {...look} onPress={onPress}>
      {face}
    </Pressable>
  ) : (
    <div {...look}>{face}</div>
  );
}
