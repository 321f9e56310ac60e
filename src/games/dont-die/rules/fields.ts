import * as v from 'valibot';
import { FreeText, Id, LIMITS, listOf, PACK_LIMITS, rosterRules, whole } from '../../../engine';

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 8;
export const ROSTER = rosterRules(FEWEST_PLAYERS, MOST_PLAYERS);

/** Bounds on what the log may hold, far above real play. */
export const MOST = {
  seats: 40,
  threats: 80,
  dice: 300,
  heroDice: 60,
  marks: 999,
  tallies: 99,
  minutes: 20,
  phrase: 160,
  opening: 800,
  ideas: 40,
} as const;

export const SIZES = [4, 6, 8, 10] as const;
export const ASSET_KINDS = ['quality', 'knack', 'tool', 'goal', 'failure'] as const;
/** The kinds that minutes or a third Charge can bring. */
export const PERSONAL_KINDS = ['quality', 'knack', 'goal'] as const;
export const GOAL_KINDS = ['escape', 'defeat', 'subvert'] as const;
export const OBSTACLE_STATUSES = ['open', 'cleared', 'blocked'] as const;

export const Name = v.pipe(v.string(), v.maxLength(LIMITS.name));
/** A goal, a Need or an Obstacle: it must fit on a panel. */
export const Phrase = v.pipe(v.string(), v.maxLength(MOST.phrase));
export const Minutes = whole(0, MOST.minutes);
export const Face = whole(1, 10);
/** What real dice show. Left out, the app rolls. */
export const RealFaces = v.optional(listOf(v.number(), MOST.dice));
export const Ids = listOf(Id, MOST.threats);

export const Sides = v.picklist(SIZES);
export type Sides = v.InferOutput<typeof Sides>;

export const AssetKind = v.picklist(ASSET_KINDS);
export type AssetKind = v.InferOutput<typeof AssetKind>;
export type PersonalKind = (typeof PERSONAL_KINDS)[number];

export const ObstacleStatus = v.picklist(OBSTACLE_STATUSES);
export type ObstacleStatus = v.InferOutput<typeof ObstacleStatus>;

export const Side = v.picklist(['protagonist', 'antagonist']);
export type Side = v.InferOutput<typeof Side>;

export const Scenario = v.object({
  title: Name,
  genre: Name,
  place: Name,
  time: Name,
  goalKind: v.picklist(GOAL_KINDS),
  goal: Phrase,
});
export type Scenario = v.InferOutput<typeof Scenario>;
/** As it is typed, before the rules have tidied and checked it. */
export const TypedScenario = v.object({
  ...Scenario.entries,
  ...v.entriesFromList(['title', 'genre', 'place', 'time', 'goal'], FreeText),
});

export const Opening = v.pipe(v.string(), v.maxLength(MOST.opening));

/** A scenario's own ideas. `scenes` are places, and `situational` are Dangers. */
export const Ideas = v.object({
  scenes: listOf(Phrase, MOST.ideas),
  needs: listOf(Phrase, MOST.ideas),
  situational: listOf(Name, MOST.ideas),
  tools: listOf(Name, MOST.ideas),
  waysOut: listOf(Phrase, MOST.ideas),
  obstacles: listOf(Phrase, MOST.ideas),
});
export type Ideas = v.InferOutput<typeof Ideas>;
export type IdeaKind = keyof Ideas;

/** A character as first written down. */
export const Concept = v.object({
  name: Name,
  archetype: Name,
  bestKind: v.picklist(['quality', 'knack']),
  best: Name,
  goal: Name,
  fear: Name,
});
export type Concept = v.InferOutput<typeof Concept>;
export const TypedConcept = v.object({
  ...Concept.entries,
  ...v.entriesFromList(['name', 'archetype', 'best', 'goal', 'fear'], FreeText),
});

/** What a game keeps of its pack beyond the scenario: its notes, and enough to seat a larger table another time. */
export const FromPack = v.object({
  contentNotes: listOf(v.pipe(v.string(), v.maxLength(PACK_LIMITS.contentNote)), PACK_LIMITS.contentNotes),
  dangers: listOf(Name, MOST_PLAYERS),
  cast: listOf(Concept, MOST_PLAYERS),
});
export type FromPack = v.InferOutput<typeof FromPack>;

/** A scene's story is optional, part by part. */
export const Framing = v.object({
  framer: v.optional(Id),
  who: Phrase,
  where: Phrase,
  what: Phrase,
  when: Phrase,
  why: Phrase,
  whoElse: Phrase,
});
export type Framing = v.InferOutput<typeof Framing>;

/** One thing to beat: a Danger, a character who interferes, or an unachieved Goal. */
const Threat = v.object({ id: Id, difficulty: whole(4, 5 + MOST.tallies) });

export const ChallengeKind = v.picklist(['plain', 'intro', 'zero', 'code-red', 'final']);
export type ChallengeKind = v.InferOutput<typeof ChallengeKind>;

/** A Challenge as it was put. */
export const Stakes = v.object({
  kind: ChallengeKind,
  who: Id,
  challenger: v.optional(Id),
  need: Phrase,
  obstacle: v.optional(Id),
  option: v.optional(Id),
  /** The Goal that is the Need. */
  goal: v.optional(Id),
  threats: v.pipe(listOf(Threat, MOST.threats), v.minLength(1)),
  baseDifficulty: whole(4, 5),
});
export type Stakes = v.InferOutput<typeof Stakes>;

/** The free die has no `asset`. An `extra` die came from an explosion or a burnt Charge. */
export const RolledDie = v.object({ sides: Sides, face: Face, asset: v.optional(Id), extra: v.boolean() });
export type RolledDie = v.InferOutput<typeof RolledDie>;
export const RolledDice = listOf(RolledDie, MOST.dice);
