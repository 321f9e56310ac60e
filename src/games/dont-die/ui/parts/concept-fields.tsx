import type { VNode } from 'preact';
import { LIMITS, type Message, msg } from '../../../../engine';
import { checkLength, Field, OneOf, t, translate } from '../../../../ui';
import { drawIdea } from '../../../../ui/ideas';
import { KIND_HINTS, KIND_NAMES } from '../../content/terms';
import type { Concept } from '../../rules/fields';
import { type Company, type ConceptText, conceptIdeas, suggestedArchetype, withArchetype } from './concept-ideas';

export const BLANK_CONCEPT: Concept = { name: '', archetype: '', bestKind: 'knack', best: '', goal: '', fear: '' };

export const CONCEPT_TEXTS = ['best', 'archetype', 'name', 'goal', 'fear'] as const;

export const textsOf = (fears: boolean): ConceptText[] => CONCEPT_TEXTS.filter((part) => fears || part !== 'fear');

/** Fills what is blank with ideas that none of the `others` has. */
export function withIdeas(concept: Concept, others: readonly Concept[], ready?: Company['ready']): Concept {
  const filled = { ...concept };
  for (const part of CONCEPT_TEXTS) {
    const following = part === 'archetype' && suggestedArchetype(filled, ready);
    filled[part] = concept[part].trim() || following || (drawIdea(conceptIdeas(part, filled, { others, ready })) ?? '');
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

interface ConceptFieldsProps extends Partial<Company> {
  concept: Concept;
  fears: boolean;
  /** The first Goal waits until the player knows their side. */
  goalLater?: boolean;
  onChange(changes: Partial<Concept>): void;
}

export function ConceptFields({ concept, fears, goalLater, others = [], ready, onChange }: ConceptFieldsProps): VNode {
  const field = (part: ConceptText, label: string): VNode => (
    <Field
      label={label}
      value={concept[part]}
      most={LIMITS.name}
      ideas={() => conceptIdeas(part, concept, { others, ready })}
      onChange={(text) => onChange(part === 'best' ? withArchetype(concept, { best: text }, ready) : { [part]: text })}
    />
  );
  return (
    <div class="dd-fields">
      <OneOf
        label={t(/* Above a choice of Quality or Knack. */ 'Your strength is a')}
        value={concept.bestKind}
        options={(['quality', 'knack'] as const).map((value) => ({
          value,
          name: translate(KIND_NAMES[value]),
          detail: translate(KIND_HINTS[value]),
        }))}
        onChange={(bestKind) => onChange(withArchetype(concept, { bestKind }, ready))}
      />
      {field('best', t(/* The kind is Quality or Knack. */ '{kind} at d10', { kind: KIND_NAMES[concept.bestKind] }))}
      {field('archetype', t('Archetype'))}
      {field('name', t('Character’s name'))}
      {goalLater ? (
        <p class="muted">{t('The first Goal is written once the sides are dealt.')}</p>
      ) : (
        field('goal', t('First Goal at d8, besides surviving'))
      )}
      {fears && field('fear', t('Fear'))}
    </div>
  );
}
