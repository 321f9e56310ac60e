import type { VNode } from 'preact';
import { LIMITS, type Message, msg } from '../../../../engine';
import { CardLine, Cards, CardsEditor, CardTitle, PaperCard, WithPreview } from '../../../../parts/packs/cards';
import { LinesField } from '../../../../parts/packs/fields';
import type { EditorProps, PackSection } from '../../../../parts/packs/pack-kit';
import { Field, t, translate } from '../../../../ui';
import { ATTITUDES, RELATIONSHIPS, TIES } from '../../content/ideas';
import { NOBODY, PACK_MOST, type PackContent, type PackFamily, type PackPerson } from '../../content/pack-format';
import { MOST_PLAYERS } from '../../rules/fields';
import { STORY_PARTS, storyOf } from '../../rules/stories';
import { STORY_LABELS } from '../cast/story-fields';

const IDEAS = { label: undefined, relationship: RELATIONSHIPS, tie: TIES, attitude: ATTITUDES };

// Traits have commas of their own.
const inOneLine = (traits: readonly string[]): string => traits.map((trait) => translate(trait)).join(' · ');

const isNobody = ({ name, pronouns, traits }: PackPerson): boolean => !name && !pronouns && !traits.length;

function nameOf({ name, pronouns }: PackPerson): Message | string {
  const called = name || msg('No name yet');
  return pronouns
    ? msg(/* A character’s name and pronouns. */ '{name} ({pronouns})', { name: called, pronouns })
    : called;
}

function PersonFace({ item }: { item: PackPerson }): VNode {
  return (
    <span>
      <b dir="auto">{translate(nameOf(item))}</b> <CardLine>{inOneLine(item.traits)}</CardLine>
    </span>
  );
}

function PersonFields({ item, onChange }: { item: PackPerson; onChange(changes: Partial<PackPerson>): void }): VNode {
  return (
    <>
      <Field
        label={t('Character’s name')}
        value={item.name}
        most={LIMITS.name}
        onChange={(name) => onChange({ name })}
      />
      <Field
        label={t('Pronouns')}
        value={item.pronouns}
        most={LIMITS.name}
        onChange={(pronouns) => onChange({ pronouns })}
      />
      <LinesField
        label={t('Traits')}
        lines={item.traits}
        most={MOST_PLAYERS}
        longest={PACK_MOST.line}
        rows={2}
        onChange={(traits) => onChange({ traits })}
      />
    </>
  );
}

function OpeningPreview({ content: { opening, prepper, traits } }: { content: PackContent }): VNode | null {
  if (!opening && isNobody(prepper) && !traits.length) return null;
  return (
    <PaperCard>
      <CardLine label={msg('Read aloud')}>{opening}</CardLine>
      {!isNobody(prepper) && (
        <span>
          <span class="eyebrow">{t('The Prepper')} </span>
          <PersonFace item={prepper} />
        </span>
      )}
      <CardLine label={msg('Spare traits, for anyone')}>{inOneLine(traits)}</CardLine>
    </PaperCard>
  );
}

function OpeningEditor({ content, onChange }: EditorProps<PackContent>): VNode {
  const { opening, prepper, traits } = content;
  return (
    <WithPreview preview={<OpeningPreview content={content} />}>
      <Field
        label={t('Opening to read aloud')}
        rows={5}
        value={opening}
        most={PACK_MOST.opening}
        onChange={(text) => onChange({ opening: text })}
      />
      <section class="stack panel" aria-label={t('The Prepper')}>
        <b>{t('The Prepper')}</b>
        <PersonFields item={prepper} onChange={(changes) => onChange({ prepper: { ...prepper, ...changes } })} />
      </section>
      <LinesField
        label={t('Spare traits, for anyone')}
        lines={traits}
        most={PACK_MOST.spareTraits}
        longest={PACK_MOST.line}
        onChange={(lines) => onChange({ traits: lines })}
      />
    </WithPreview>
  );
}

export const OPENING_SECTION: PackSection<PackContent> = {
  name: msg(/* A part of a pack. */ 'Opening and Prepper'),
  isEmpty: ({ opening, prepper, traits }) => !opening && isNobody(prepper) && !traits.length,
  Editor: OpeningEditor,
  Preview: OpeningPreview,
};

function FamilyFace({ item }: { item: PackFamily }): VNode {
  const { label, relationship, tie, attitude, members } = item;
  return (
    <>
      <CardTitle>{label || relationship || msg('A family')}</CardTitle>
      <CardLine>{label && relationship}</CardLine>
      <CardLine>{tie}</CardLine>
      <CardLine>{attitude}</CardLine>
      {members.every(isNobody) ? (
        <span class="muted">
          {members.length
            ? t('For {count, plural, one {# person} other {# people}}', { count: members.length })
            : t('For a group of any size')}
        </span>
      ) : (
        members.map((member, at) => <PersonFace key={at} item={member} />)
      )}
    </>
  );
}

function FamilyFields({ item, onChange }: { item: PackFamily; onChange(changes: Partial<PackFamily>): void }): VNode {
  return (
    <>
      {STORY_PARTS.map((part) => (
        <Field
          key={part}
          label={translate(STORY_LABELS[part])}
          value={item[part]}
          ideas={IDEAS[part]}
          most={part === 'label' ? LIMITS.name : PACK_MOST.line}
          onChange={(text) => onChange({ [part]: text })}
        />
      ))}
      <CardsEditor
        items={item.members}
        most={MOST_PLAYERS - 1}
        words={{ add: t('Add a character'), title: t('A ready character') }}
        blank={() => NOBODY}
        Face={PersonFace}
        Fields={PersonFields}
        onChange={(members) => onChange({ members })}
      />
    </>
  );
}

export const FAMILIES_SECTION: PackSection<PackContent> = {
  name: msg(/* A step of setup. */ 'Families'),
  isEmpty: ({ families }) => !families.length,
  Editor: ({ content, onChange }) => (
    <CardsEditor
      items={content.families}
      most={PACK_MOST.families}
      words={{ add: t('Add a family'), title: t('A ready family') }}
      blank={(): PackFamily => ({ ...storyOf({}), members: [] })}
      Face={FamilyFace}
      Fields={FamilyFields}
      onChange={(families) => onChange({ families })}
    />
  ),
  Preview: ({ content }) => <Cards items={content.families} Face={FamilyFace} />,
};
