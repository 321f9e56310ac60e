import { filledIn, LIMITS, sameWords, tidy } from '../../../../engine';
import { translate } from '../../../../ui';
import { type IdeaTiers, unused } from '../../../../ui/ideas';
import { ARCHETYPES, FEARS, GOALS, MADE, NAMES, PERSONAL_IDEAS, STRENGTHS } from '../../content/ideas';
import type { ReadyScenario } from '../../content/ready-scenario';
import type { Concept } from '../../rules/fields';

export type ConceptText = Exclude<keyof Concept, 'bestKind'>;

/** The characters around the one that is being written. */
export interface Company {
  others: readonly Concept[];
  /** The scenario's ready characters, which are the first source of ideas. */
  ready?: ReadyScenario['cast'];
}

function knownArchetype({ best }: Concept, ready: Company['ready'] = []): string | undefined {
  const pairs = [...ready, ...STRENGTHS.quality, ...STRENGTHS.knack];
  return pairs.find((pair) => sameWords(translate(pair.best), translate(best)))?.archetype;
}

/** An Archetype that follows from the d10 Asset. Empty while there is none. */
export function suggestedArchetype(concept: Concept, ready?: Company['ready']): string {
  const best = tidy(concept.best);
  if (!best) return '';
  const made = filledIn(MADE[concept.bestKind], { best }) ?? '';
  return knownArchetype(concept, ready) ?? (made.length <= LIMITS.name ? made : '');
}

/** The Archetype follows the d10 Asset until someone writes their own. A ready one outlasts a rewording of its d10. */
export function withArchetype(concept: Concept, changes: Partial<Concept>, ready?: Company['ready']): Partial<Concept> {
  const changed = { ...concept, ...changes };
  const follows =
    ['', suggestedArchetype(concept)].includes(concept.archetype) ||
    (concept.archetype === knownArchetype(concept, ready) && knownArchetype(changed, ready));
  return follows ? { ...changes, archetype: suggestedArchetype(changed, ready) } : changes;
}

export function conceptIdeas(part: ConceptText, concept: Concept, { others, ready = [] }: Company): IdeaTiers {
  const { bestKind } = concept;
  const own = ready.filter((character) => part !== 'best' || character.bestKind === bestKind);
  const tiers =
    part === 'name'
      ? // A name is worded when it is picked, and then belongs to the table.
        [own.map(({ name }) => translate(name)), NAMES.map((name) => translate(name))]
      : [
          part === 'archetype' ? [suggestedArchetype(concept, ready)] : [],
          own.map((character) => character[part]),
          { archetype: ARCHETYPES, best: PERSONAL_IDEAS[bestKind], goal: GOALS, fear: FEARS }[part],
        ];
  return unused(tiers, ['', ...others.map((other) => other[part])]);
}
