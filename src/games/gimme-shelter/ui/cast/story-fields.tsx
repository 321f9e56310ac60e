import { Dices, Strikethrough } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { LIMITS, type Message, msg } from '../../../../engine';
import { Button, checkLength, Field, t, translate } from '../../../../ui';
import { TRAITS } from '../../content/ideas';
import { QUESTIONS } from '../../content/questions';
import type { ReadyCast } from '../../rules/casting';
import type { Persona } from '../../rules/personas';
import { type FamilyStory, isFull, type Sheet, type StoryPart, textsOf } from '../../rules/stories';
import { isAmong, redeal, strikeDealt } from './dealer';

export const STORY_LABELS: Record<StoryPart, Message> = {
  label: msg('Family name, if any'),
  relationship: QUESTIONS.relationship.asks,
  tie: QUESTIONS.tie.asks,
  attitude: QUESTIONS.attitude.asks,
};

interface Edits<Value> {
  /** Every household's sheet, so that no idea is offered twice. */
  all: readonly Sheet[];
  onChange(value: Value): void;
}

type IdeaFieldProps = Edits<string> & { label: string; value: string; ideas: readonly string[] };

export function IdeaField({ all, ideas, ...field }: IdeaFieldProps): VNode {
  const inUse = isAmong(all.flatMap(textsOf));
  return (
    <Field {...field} most={LIMITS.text} ideas={ideas.filter((idea) => !inUse(idea))}>
      {field.value && (
        <Button
          icon={Strikethrough}
          aria-label={t(/* A verb: cross out the text with this label. */ 'Strike: {label}', { label: field.label })}
          onPress={() => field.onChange('')}
        />
      )}
    </Field>
  );
}

export function StoryFields({ story, all, onChange }: Edits<FamilyStory> & { story: FamilyStory }): VNode {
  const fieldOf = (part: StoryPart): Omit<IdeaFieldProps, 'all' | 'ideas'> => ({
    label: translate(STORY_LABELS[part]),
    value: story[part],
    onChange: (text) => onChange({ ...story, [part]: text }),
  });
  return (
    <div class="tiles gs-story-fields">
      {(['relationship', 'tie', 'attitude'] as const).map((part) => (
        <IdeaField key={part} {...fieldOf(part)} ideas={QUESTIONS[part].ideas} all={all} />
      ))}
      <Field {...fieldOf('label')} most={LIMITS.text} />
    </div>
  );
}

const aliasLabel = (name: string): Message => msg('{name}’s character name', { name });
const pronounsLabel = (name: string): Message => msg('{name}’s character pronouns', { name });

export function checkPersona(name: string, { alias = '', pronouns = '' }: Persona): Message | undefined {
  return checkLength(aliasLabel(name), alias, LIMITS.name) ?? checkLength(pronounsLabel(name), pronouns, LIMITS.name);
}

interface PersonaFieldsProps {
  name: string;
  persona: Persona;
  onChange(persona: Persona): void;
  /** The fields of their traits. */
  children: ComponentChildren;
}

export function PersonaFields({ name, persona, onChange, children }: PersonaFieldsProps): VNode {
  return (
    <div class="tiles gs-story-fields gs-persona">
      <Field
        label={translate(aliasLabel(name))}
        value={persona.alias ?? ''}
        most={LIMITS.name}
        onChange={(alias) => onChange({ ...persona, alias })}
      />
      <Field
        label={translate(pronounsLabel(name))}
        value={persona.pronouns ?? ''}
        most={LIMITS.name}
        onChange={(pronouns) => onChange({ ...persona, pronouns })}
      />
      {children}
    </div>
  );
}

/** A field for each trait, and a blank one. A draft keeps only flat text, so `traits` has one a line. */
export function TraitFields({ name, traits, all, onChange }: Edits<string> & { name: string; traits: string }): VNode {
  const slots = traits ? [...traits.split('\n'), ''] : [''];
  return (
    <>
      {slots.map((trait, at) => (
        <IdeaField
          key={at}
          label={t('{name}’s trait {number}', { name, number: at + 1 })}
          value={trait}
          ideas={TRAITS}
          all={all}
          onChange={(text) => onChange(slots.with(at, text).join('\n').replace(/\n+$/, ''))}
        />
      ))}
    </>
  );
}

export function DealButtons({ sheet, all, cast, onChange }: Edits<Sheet> & { sheet: Sheet; cast?: ReadyCast }): VNode {
  const [typed = sheet] = strikeDealt([sheet], cast);
  const dealt = textsOf(typed).length < textsOf(sheet).length;
  return (
    <>
      {dealt && (
        <Button big icon={Strikethrough} onPress={() => onChange(typed)}>
          {t('Strike what was dealt')}
        </Button>
      )}
      <Button
        big
        icon={Dices}
        blocked={isFull(typed) ? msg('You wrote all of this yourselves. Strike a line to have it dealt.') : undefined}
        onPress={() => onChange(redeal([sheet], all, cast)[0] ?? sheet)}
      >
        {dealt ? t('Deal again') : t('Deal the blanks')}
      </Button>
    </>
  );
}
