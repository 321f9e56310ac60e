import type { VNode } from 'preact';
import { OneOf } from '../../../../ui/choice';
import { anotherIdea, Field } from '../../../../ui/field';
import { ARCHETYPES, FEARS, GOALS, NAMES, PERSONAL_IDEAS } from '../../content/ideas';
import { KIND_HINTS, KIND_NAMES } from '../../content/terms';
import type { Concept } from '../../rules/fields';

export const BLANK_CONCEPT: Concept = { name: '', archetype: '', bestKind: 'knack', best: '', goal: '', fear: '' };

/** Fills what is blank with ideas that none of the `others` has. */
export function withIdeas(concept: Concept, others: readonly Concept[]): Concept {
  const filled = { ...concept };
  const ideas = {
    name: NAMES,
    archetype: ARCHETYPES,
    best: PERSONAL_IDEAS[concept.bestKind],
    goal: GOALS,
    fear: FEARS,
  };
  for (const part of ['name', 'archetype', 'best', 'goal', 'fear'] as const) {
    filled[part] =
      concept[part].trim() || anotherIdea(ideas[part].filter((idea) => others.every((other) => other[part] !== idea)));
  }
  return filled;
}

interface ConceptFieldsProps {
  concept: Concept;
  fears: boolean;
  onChange(changes: Partial<Concept>): void;
}

export function ConceptFields({ concept, fears, onChange }: ConceptFieldsProps): VNode {
  const field = (part: Exclude<keyof Concept, 'bestKind'>, label: string, ideas: string[]): VNode => (
    <Field label={label} value={concept[part]} ideas={ideas} onChange={(text) => onChange({ [part]: text })} />
  );
  return (
    <div class="dd-fields">
      {field('name', 'Character’s name', NAMES)}
      {field('archetype', 'Archetype', ARCHETYPES)}
      <OneOf
        label="Your strength is a"
        value={concept.bestKind}
        options={(['quality', 'knack'] as const).map((value) => ({
          value,
          name: KIND_NAMES[value],
          detail: KIND_HINTS[value],
        }))}
        onChange={(bestKind) => onChange({ bestKind })}
      />
      {field('best', `${KIND_NAMES[concept.bestKind]} at d10`, PERSONAL_IDEAS[concept.bestKind])}
      {field('goal', 'First Goal at d8, besides surviving', GOALS)}
      {fears && field('fear', 'Fear', FEARS)}
    </div>
  );
}
