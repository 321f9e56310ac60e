import type { VNode } from 'preact';
import { msg } from '../../../../engine';
import { CardLine, Cards, CardsEditor, CardTitle } from '../../../../parts/packs/cards';
import type { PackSection } from '../../../../parts/packs/pack-kit';
import { t } from '../../../../ui';
import type { PackContent } from '../../content/pack-format';
import { KIND_NAMES } from '../../content/terms';
import { type Concept, MOST_PLAYERS } from '../../rules/fields';
import { BLANK_CONCEPT, ConceptFields } from '../parts/concept-fields';

function Face({ item }: { item: Concept }): VNode {
  return (
    <>
      <CardTitle>{item.name || msg('No name yet')}</CardTitle>
      <CardLine>{item.archetype}</CardLine>
      <CardLine label={KIND_NAMES[item.bestKind]}>{item.best}</CardLine>
      <CardLine label={KIND_NAMES.goal}>{item.goal}</CardLine>
      <CardLine label={msg('Fear')}>{item.fear}</CardLine>
    </>
  );
}

function Fields({ item, onChange }: { item: Concept; onChange(changes: Partial<Concept>): void }): VNode {
  return <ConceptFields concept={item} fears onChange={onChange} />;
}

export const CAST_SECTION: PackSection<PackContent> = {
  name: msg('Characters'),
  isEmpty: ({ cast }) => !cast.length,
  Editor: ({ content, onChange }) => (
    <CardsEditor
      items={content.cast}
      most={MOST_PLAYERS}
      words={{ add: t('Add a character'), title: t('A ready character') }}
      blank={() => BLANK_CONCEPT}
      Face={Face}
      Fields={Fields}
      onChange={(cast) => onChange({ cast })}
    />
  ),
  Preview: ({ content }) => <Cards items={content.cast} Face={Face} />,
};
