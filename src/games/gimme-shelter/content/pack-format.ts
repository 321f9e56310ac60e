import * as v from 'valibot';
import { LIMITS, msg, neededText, PACK_LIMITS, packCheck, packList, packText, whole } from '../../../engine';
import { CARD_TEXT, Card, MOST_CARD_CHANGE, MOST_PLAYERS } from '../rules/fields';

export const PACK_MOST = {
  opening: 800,
  /** A part of a family's story, a trait, or what a card asks the table to play out. */
  line: 200,
  /** More than a table seats, so that there are some to choose from. */
  families: 30,
  spareTraits: 100,
  cards: PACK_LIMITS.cards,
} as const;

const Name = packText(LIMITS.name);
const Line = packText(PACK_MOST.line);
const Trait = neededText(PACK_MOST.line);

/** A ready character. `name` becomes the player's `alias`. */
export const PackPerson = v.strictObject({ name: Name, pronouns: Name, traits: packList(Trait, MOST_PLAYERS) });
export type PackPerson = v.InferOutput<typeof PackPerson>;

/** Without members, it suits a group of any size. */
export const PackFamily = v.strictObject({
  label: Name,
  relationship: Line,
  tie: Line,
  attitude: Line,
  members: packList(PackPerson, MOST_PLAYERS - 1),
});
export type PackFamily = v.InferOutput<typeof PackFamily>;

const Step = v.optional(whole(-MOST_CARD_CHANGE, MOST_CARD_CHANGE), 0);
const Change = v.strictObject({ food: Step, medicine: Step, ammo: Step });

/** A `Card` with its face. Its id is unique within its pack only. */
export const PackCard = v.pipe(
  v.strictObject({
    ...Card.entries,
    change: v.optional(Change, {}),
    ifShot: v.optional(Change),
    title: neededText(LIMITS.name),
    /** To read aloud. */
    text: packText(CARD_TEXT),
    /** What to play out. */
    prompt: v.optional(v.pipe(v.string(), v.maxLength(PACK_MOST.line))),
    /** What a shot is aimed at. */
    quarry: v.optional(v.pipe(v.string(), v.maxLength(LIMITS.name))),
  }),
  packCheck(
    ({ fallsOn, harm, doubleRations }) => Boolean(fallsOn) || !(harm || doubleRations),
    msg(
      /* What is wrong with a card in a pack. */ 'it has “harm” or “doubleRations”, but no “fallsOn” to say for whom',
    ),
  ),
);
export type PackCard = v.InferOutput<typeof PackCard>;

/** Any part may be empty, so a pack can be only a cast, or only cards. */
export const PackContent = v.strictObject({
  opening: packText(PACK_MOST.opening),
  prepper: v.optional(PackPerson, {}),
  families: packList(PackFamily, PACK_MOST.families),
  /** For anyone who has none of their own. */
  traits: packList(Trait, PACK_MOST.spareTraits),
  cards: v.pipe(
    packList(PackCard, PACK_MOST.cards),
    packCheck(
      (cards) => new Set(cards.map(({ id }) => id)).size === cards.length,
      msg(/* What is wrong with the cards of a pack. */ 'two of them have the same “id”'),
    ),
  ),
});
export type PackContent = v.InferOutput<typeof PackContent>;

export const NOBODY: PackPerson = { name: '', pronouns: '', traits: [] };
export const NO_CONTENT: PackContent = { opening: '', prepper: NOBODY, families: [], traits: [], cards: [] };

export function hasCast({ prepper, families, traits }: PackContent): boolean {
  return Boolean(prepper.name || prepper.traits.length || families.length || traits.length);
}
