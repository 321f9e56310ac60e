/** Fits a ready cast to whoever came. */

import * as v from 'valibot';
import { type Draws, LIMITS, listOf, PACK_LIMITS, Text } from '../../../engine';
import { MOST_PLAYERS } from './fields';
import { dealBlanks, type FamilyIdea, type FamilyStory, type Sheet, STORY_PARTS, storyOf, textsOf } from './stories';

const Short = v.pipe(v.string(), v.maxLength(LIMITS.name));
const ReadyPerson = v.object({ name: Short, pronouns: Short, traits: listOf(Text, MOST_PLAYERS) });
export type ReadyPerson = v.InferOutput<typeof ReadyPerson>;

/** Without members, it suits a group of any size. */
const ReadyFamily = v.object({ ...v.entriesFromList(STORY_PARTS, Text), members: listOf(ReadyPerson, MOST_PLAYERS) });
export type ReadyFamily = v.InferOutput<typeof ReadyFamily>;

/** `traits` are for anyone who has none of their own. */
export const ReadyCast = v.object({ families: listOf(ReadyFamily, 100), traits: listOf(Text, 100) });
export type ReadyCast = v.InferOutput<typeof ReadyCast>;

export const MOST_CONTENT_NOTES = 500;

/** What a game's packs say to the room. The title and opening are the cast's. */
export const Premise = v.object({
  title: Short,
  opening: Text,
  contentNotes: listOf(v.pipe(v.string(), v.maxLength(PACK_LIMITS.contentNote)), MOST_CONTENT_NOTES),
});
export type Premise = v.InferOutput<typeof Premise>;

export const UNNAMED: ReadyPerson = { name: '', pronouns: '', traits: [] };

export const sameStory = (one: Partial<FamilyStory>, other: Partial<FamilyStory>): boolean =>
  STORY_PARTS.every((part) => (one[part] ?? '') === (other[part] ?? ''));

export const hasStory = (family: Partial<FamilyStory>): boolean => !sameStory(family, {});

export const suits = ({ members }: ReadyFamily, size: number): boolean =>
  members.length ? members.length === size : size > 1;

export function sheetOf({ members, ...story }: ReadyFamily): Sheet {
  return { story: storyOf(story), traits: members.map(({ traits }) => traits) };
}

export function ideasOf({ families, traits }: ReadyCast): FamilyIdea[] {
  const ready = families.map(({ members, ...story }) => ({
    ...story,
    traits: members.flatMap((member) => member.traits),
    size: members.length || undefined,
  }));
  return traits.length ? [...ready, { traits }] : ready;
}

/**
 * The sizes of family that seat as many guests as possible in whole ready families, earlier ones by choice. The rest
 * are paired off, and nobody is left alone unless they are the only guest, or the cast has a part for one.
 */
export function familySizes(families: readonly ReadyFamily[], guests: number): number[] {
  const ways = new Map<number, number[]>([[0, []]]);
  for (const { members } of families) {
    for (const [seated, sizes] of [...ways]) {
      for (const size of members.length ? [members.length] : [2, 3]) {
        if (seated + size <= guests && !ways.has(seated + size)) ways.set(seated + size, [...sizes, size]);
      }
    }
  }
  const seated = Math.max(0, ...[...ways.keys()].filter((count) => count !== guests - 1));
  const rest = guests - seated;
  const pairs = Array.from({ length: Math.floor(rest / 2) }, (_, at) => (at === 0 ? 2 + (rest % 2) : 2));
  return [...(ways.get(seated) ?? []), ...(rest === 1 ? [1] : pairs)];
}

/**
 * A family of each size: a ready one whole, or short of one member, or else one that is dealt from `ideas`, with unnamed
 * members. No dealt text is among those `taken`.
 */
export function castFamilies(
  sizes: readonly number[],
  cast: ReadyCast,
  { ideas, draws, taken = [] }: { ideas: readonly FamilyIdea[]; draws: Draws; taken?: readonly string[] },
): ReadyFamily[] {
  const left = new Set(cast.families);
  const take = (fits: (family: ReadyFamily) => boolean): ReadyFamily | undefined => {
    const family = [...left].find(fits);
    if (family) left.delete(family);
    return family;
  };
  const whole = sizes.map(
    (size) => take(({ members }) => members.length === size) ?? take((family) => suits(family, size)),
  );
  const chosen = sizes.map((size, at) => {
    const ready = whole[at] ?? take(({ members }) => size > 1 && members.length === size + 1);
    const members = Array.from({ length: size }, (_, place) => ready?.members[place] ?? UNNAMED);
    return { ready, family: { ...storyOf(ready ?? {}), members } };
  });
  const sheets = dealBlanks(
    chosen.map(({ family }) => sheetOf(family)),
    [{ traits: cast.traits }],
    draws,
    taken,
  );
  const used = [...taken, ...sheets.flatMap(textsOf)];
  const dealt = dealBlanks(
    sheets.filter((_, at) => !chosen[at]?.ready),
    ideas,
    draws,
    used,
  );
  return chosen.map(({ ready, family }, at) => {
    const sheet = ready ? sheets[at] : dealt.shift();
    const members = family.members.map((member, place) => ({ ...member, traits: sheet?.traits[place] ?? [] }));
    return { ...family, ...sheet?.story, members };
  });
}

/** The guests in order, in groups of these sizes. */
export function grouped(guests: readonly string[], sizes: readonly number[]): string[][] {
  const queue = [...guests];
  return sizes.map((size) => queue.splice(0, size));
}
