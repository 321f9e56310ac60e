import * as v from 'valibot';
import { LIMITS, neededText, type Pack, packList, packText } from '../../../engine';
import { Concept, MOST, MOST_PLAYERS, Scenario } from '../rules/fields';

const Name = packText(LIMITS.name);
const Names = packList(neededText(LIMITS.name), MOST.ideas);
const Phrases = packList(neededText(MOST.phrase), MOST.ideas);

/** A ready character. The table fills in whatever is blank. A built-in name is worded when it is picked. */
const PackCharacter = v.strictObject({
  name: Name,
  archetype: Name,
  bestKind: v.optional(Concept.entries.bestKind, 'quality'),
  best: Name,
  goal: Name,
  fear: Name,
});

export const PackContent = v.strictObject({
  /** Its title is the pack's. */
  scenario: v.optional(
    v.strictObject({
      genre: Name,
      place: Name,
      time: Name,
      goalKind: v.optional(Scenario.entries.goalKind, 'escape'),
      goal: packText(MOST.phrase),
    }),
    {},
  ),
  opening: packText(MOST.opening),
  /** The first is the central disaster. There may be fewer than players, as there may of the cast. */
  dangers: packList(neededText(LIMITS.name), MOST_PLAYERS),
  cast: packList(PackCharacter, MOST_PLAYERS),
  ideas: v.optional(
    v.strictObject({
      scenes: Phrases,
      needs: Phrases,
      situational: Names,
      tools: Names,
      waysOut: Phrases,
      obstacles: Phrases,
    }),
    {},
  ),
});
export type PackContent = v.InferOutput<typeof PackContent>;

export function scenarioOf({ title, content }: Pack<PackContent>): Scenario {
  return { title, ...content.scenario };
}
