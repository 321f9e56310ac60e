import type { VNode } from 'preact';
import type { Phrase } from '../../../../engine';
import { isolate, LIMITS } from '../../../../engine';
import { anotherIdea, checkLength, Field, OneOf, translate } from '../../../../ui';
import { ARCHETYPES, FEARS, GOALS, NAMES, PERSONAL_IDEAS } from '../../content/ideas';
import { KIND_HINTS, KIND_NAMES } from '../../content/terms';
import type { Concept } from '../../rules/fields';

export const BLANK_CONCEPT: Concept = { name: '', archetype: '', bestKind: 'knack', best: '', goal: '', fear: '' };

export const CONCEPT_TEXTS = ['name', 'archetype', 'best', 'goal', 'fear'] as const;
type ConceptText = (typeof CONCEPT_TEXTS)[number];

export const textsOf = (fears: boolean): ConceptText[] => CONCEPT_TEXTS.filter((part) => fears || part !== 'fear');

const ideasFor = (part: ConceptText, { bestKind }: Concept): string[] =>
  ({ name: NAMES, archetype: ARCHETYPES, best: PERSONAL_IDEAS[bestKind], goal: GOALS, fear: FEARS })[part];

/** Fills what is blank with ideas that none of the `others` has. */
export function withIdeas(concept: Concept, others: readonly Concept[]): Concept {
  const filled = { ...concept };
  for (const part of CONCEPT_TEXTS) {
    const unused = ideasFor(part, concept).filter((idea) => others.every((other) => other[part] !== idea));
    filled[part] = concept[part].trim() || anotherIdea(unused);
  }
  return filled;
}

export function checkLengths(concept: Concept, fears: boolean, player: string): Phrase | undefined {
  const names = {
    name: 'name',
    archetype: 'Archetype',
    best: translate(KIND_NAMES[concept.bestKind]),
    goal: 'Goal',
    fear: 'Fear',
  };
  return textsOf(fears)
    .map((part) => checkLength(`The ${names[part]} of ${isolate(player)}’s character`, concept[part], LIMITS.name))
    .find(Boolean);
}

interface ConceptFieldsProps {
  concept: Concept;
  fears: boolean;
  onChange(changes: Partial<Concept>): void;
}

export function ConceptFields({ concept, fears, onChange }: ConceptFieldsProps): VNode {
  const field = (part: ConceptText, label: string): VNode => (
    <Field
      label={label}
      value={concept[part]}
      most={LIMITS.name}
      ideas={ideasFor(part, concept)}
      onChange={(text) => onChange({ [part]: text })}
    />
  );
  return (
    <div class="dd-fields">
      {field('name', 'Character’s name')}
      {field('archetype', 'Archetype')}
      <OneOf
        label="Your strength is a"
        value={concept.bestKind}
        options={(['quality', 'knack'] as const).map((value) => ({
          value,
          name: translate(KIND_NAMES[value]),
          detail: translate(KIND_HINTS[value]),
        }))}
        onChange={(bestKind) => onChange({ bestKind })}
      />
      {field('best', `${translate(KIND_NAMES[concept.bestKind])} at d10`)}
      {field('goal', 'First Goal at d8, besides surviving')}
      {fears && field('fear', 'Fear')}
    </div>
  );
}
