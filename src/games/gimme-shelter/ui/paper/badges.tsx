import type { VNode } from 'preact';
import { listed, msg, type Pack, type Phrase } from '../../../../engine';
import { fitted } from '../../../../parts/print/page';
import { t, translate } from '../../../../ui';
import { NOBODY, type PackContent, type PackPerson } from '../../content/pack-format';
import { households, type View } from '../../rules/view';
import { headingOf, letterOf, personaInWords } from '../cast/family-label';
import { sideBySide } from '../side-by-side';
import { CutOuts } from './cut-outs';

function BlankBadge(): VNode {
  return (
    <div class="gs-badge">
      <b class="eyebrow">{t('Family')}</b>
      <b class="sign" />
      <small>{t('Traits')}</small>
    </div>
  );
}

export function BlankBadges(): VNode {
  return <CutOuts columns={2} rows={5} pieces={[]} spare={<BlankBadge />} />;
}

const NAME_ROOM = { width: 228, height: 54, largest: 44, narrow: true };
const PERSONA_ROOM = { width: 228, height: 16, largest: 12 };
const NOTES_ROOM = { width: 228, height: 24, largest: 8.5 };

function Badge({ family, name, persona, notes }: Record<'family' | 'name' | 'persona' | 'notes', string>): VNode {
  const height = NAME_ROOM.height - (persona ? PERSONA_ROOM.height : 0);
  return (
    <div class="gs-badge">
      <b class="eyebrow one-line">{family}</b>
      <b class="sign" dir="auto" style={fitted(name, { ...NAME_ROOM, height })}>
        {name}
      </b>
      {persona && (
        <b class="gs-badge-persona" style={fitted(persona, PERSONA_ROOM)}>
          {persona}
        </b>
      )}
      <small style={fitted(notes, NOTES_ROOM)}>{notes}</small>
    </div>
  );
}

function companyOf<Member extends { name: string }>(member: Member, family: readonly Member[]): Phrase {
  const kin = family.flatMap((other) => (other === member || !other.name ? [] : other.name));
  return kin.length ? msg(/* The rest of a person’s family. */ 'With {relatives}', { relatives: listed(kin, 3) }) : '';
}

/** A family shares a letter, so that relatives can be told across a room. */
export function Badges({ view }: { view: View }): VNode {
  const pieces = households(view).flatMap(({ family, members, place }) => {
    const { title } = headingOf(family);
    const told = family?.label || family?.relationship ? title : '';
    const heading = family ? sideBySide(msg('Family {letter}', { letter: letterOf(place) }), told) : title;
    return members.map((person) => (
      <Badge
        key={person.id}
        family={heading}
        name={person.name}
        persona={translate(personaInWords(person))}
        notes={sideBySide(companyOf(person, members), ...person.traits)}
      />
    ));
  });
  return <CutOuts columns={2} rows={5} pieces={pieces} spare={<BlankBadge />} />;
}

/** They bear no letters, since those depend on who comes. A part with no name leaves room to write one. */
export function ReadyBadges({ pack: { content } }: { pack: Pack<PackContent> }): VNode {
  const badgesOf = (heading: string, members: PackPerson[]): VNode[] =>
    members.map((person, at) => (
      <Badge
        key={at}
        family={heading}
        name={translate(person.name)}
        persona={translate(person.pronouns)}
        notes={sideBySide(companyOf(person, members), ...person.traits)}
      />
    ));
  const families = content.families.flatMap(({ members, ...story }) =>
    badgesOf(headingOf({ id: '', ...story }).title, members.length ? members : [NOBODY, NOBODY]),
  );
  const pieces = [...badgesOf(t('The Prepper'), [content.prepper]), ...families];
  return <CutOuts columns={2} rows={5} pieces={pieces} spare={<BlankBadge />} />;
}
