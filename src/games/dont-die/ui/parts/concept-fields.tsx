import type { VNode } from 'preact';
import { LIMITS, type Message, msg } from '../../../../engine';
import { anotherIdea, checkLength, Field, OneOf, t, translate } from '../../../../ui';
import { ARCHETYPES, FEARS, GOALS, NAMES, PERSONAL_IDEAS } from '../../content/ideas';
import { KIND_HINTS, KIND_NAMES } from '../../content/terms';
import type { Concept } from '../../rules/fields';

export const BLANK_CONCEPT: Concept = { name: '', archetype: '', bestKind: 'knack', best: '', goal: '', fear: '' };

export const CONCEPT_TEXTS = ['name', 'archetype', 'best', 'goal', 'fear'] as const;
type ConceptText = (typeof CONCEPT_TEXTS)[number];

export const textsOf = (fears: boolean): ConceptText[] => CONCEPT_TEXTS.filter((part) => fears || part !== 'fear');

function ideasFor(part: ConceptText, { bestKind }: Concept): string[] {
  // A name is worded when it is picked, and then belongs to the table.
  if (part === 'name') return NAMES.map((name) => translate(name));
  return { archetype: ARCHETYPES, best: PERSONAL_IDEAS[bestKind], goal: GOALS, fear: FEARS }[part];
}

/** Fills what is blank with ideas that none of the `others` has. */
export function withIdeas(concept: Concept, others: readonly Concept[]): Concept {
  const filled = { ...concept };
  for (const part of CONCEPT_TEXTS) {
    const unused = ideasFor(part, concept).filter((idea) => others.every((other) => other[part] !== idea));
    filled[part] = concept[part].trim() || anotherIdea(unused);
  }
  return filled;
}

export function checkLengths(concept: Concept, fears: boolean, player: string): Message | undefined {
  const names = {
    name: msg(/* Begins a sentence about a text that is too long. */ 'The name of {player}’s character', { player }),
    archetype: msg(/* Begins a sentence about a text that is too long. */ 'The Archetype of {player}’s character', {
      player,
    }),
    best:
      concept.bestKind === 'quality'
        ? msg(/* Begins a sentence about a text that is too long. */ 'The Quality of {player}’s character', { player })
        : msg(/* Begins a sentence about a text that is too long. */ 'The Knack of {player}’s character', { player }),
    goal: msg(/* Begins a sentence about a text that is too long. */ 'The Goal of {player}’s character', { player }),
    fear: msg(/* Begins a sentence about a text that is too long. */ 'The Fear of {player}’s character', { player }),
  };
  return textsOf(fears)
    .map((part) => checkLength(names[part], concept[part], LIMITS.name))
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
      {field('name', t('Character’s name'))}
      {field('archetype', t('Archetype'))}
      <OneOf
        label={t(/* Above a choice of Quality or Knack. */ 'Your strength is a')}
        value={concept.bestKind}
        options={(['quality', 'knack'] as const).map((value) => ({
          value,
          name: translate(KIND_NAMES[value]),
          detail: translate(KIND_HINTS[value]),
        }))}
        onChange={(bestKind) => onChange({ bestKind })}
      />
      {field('best', t(/* The kind is Quality or Knack. */ '{kind} at d10', { kind: KIND_NAMES[concept.bestKind] }))}
      {field('goal', t('First Goal at d8, besides surviving'))}
      {fears && field('fear', t('Fear'))}
    </div>
  );
}
