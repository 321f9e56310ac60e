import type { VNode } from 'preact';
import { LIMITS, msg, randomId } from '../../../../engine';
import { CardLine, Cards, CardsEditor, CardTitle } from '../../../../parts/packs/cards';
import { NeededField } from '../../../../parts/packs/fields';
import type { PackSection } from '../../../../parts/packs/pack-kit';
import { t, translate } from '../../../../ui';
import { withFace } from '../../content/event-cards';
import { PACK_MOST, type PackCard, type PackContent } from '../../content/pack-format';
import { NOTHING } from '../../rules/supplies';
import { fullRuleOf } from '../night/card-rule';
import { CardFields } from './card-fields';

function Face({ item }: { item: PackCard }): VNode {
  return (
    <>
      <CardTitle>{item.title}</CardTitle>
      <CardLine>{item.text}</CardLine>
      <b>{translate(fullRuleOf(withFace(item)))}</b>
    </>
  );
}

function Fields({ item, onChange }: { item: PackCard; onChange(changes: Partial<PackCard>): void }): VNode {
  return (
    <>
      <NeededField
        label={t(/* Of an event card. */ 'Title')}
        value={item.title}
        most={LIMITS.name}
        onChange={(title) => onChange({ title })}
      />
      <CardFields card={item} onChange={onChange} />
    </>
  );
}

export const CARDS_SECTION: PackSection<PackContent> = {
  name: msg('Event cards'),
  cards: true,
  isEmpty: ({ cards }) => !cards.length,
  Editor: ({ content, onChange }) => (
    <CardsEditor
      items={content.cards}
      most={PACK_MOST.cards}
      words={{ add: t('Add a card'), title: t('An event card') }}
      blank={(): PackCard => ({ id: randomId().slice(0, 12), title: t('Untitled card'), text: '', change: NOTHING })}
      Face={Face}
      Fields={Fields}
      onChange={(cards) => onChange({ cards })}
    />
  ),
  Preview: ({ content }) => <Cards items={content.cards} Face={Face} />,
};
