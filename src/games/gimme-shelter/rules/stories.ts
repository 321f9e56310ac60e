import type { Draws } from '../../../engine';

export const STORY_PARTS = ['label', 'relationship', 'tie', 'attitude'] as const;
export type StoryPart = (typeof STORY_PARTS)[number];
export type FamilyStory = Record<StoryPart, string>;

/** A ready family. */
export interface FamilyIdea extends Partial<FamilyStory> {
  traits: readonly string[];
  /** How many people it is written for. Without it, any group of two or more. */
  size?: number;
}

/** What one household has settled. The Prepper has no story. */
export interface Sheet {
  story?: FamilyStory;
  /** A list for each member. */
  traits: string[][];
}

export function storyOf({ label = '', relationship = '', tie = '', attitude = '' }: Partial<FamilyStory>): FamilyStory {
  return { label, relationship, tie, attitude };
}

export function textsOf({ story, traits }: Sheet): string[] {
  return [...Object.values(story ?? {}), ...traits.flat()].filter(Boolean);
}

export function textsOfIdea(idea: FamilyIdea): string[] {
  return textsOf({ story: storyOf(idea), traits: [[...idea.traits]] });
}

/** A label is never needed, and someone alone needs no relationship. */
export function isFull({ story, traits }: Sheet): boolean {
  const told = !story || Boolean((story.relationship || traits.length < 2) && story.tie && story.attitude);
  return told && traits.every((own) => own.length > 0);
}

export function strike({ story, traits }: Sheet, goes: (text: string) => boolean): Sheet {
  const kept = story && STORY_PARTS.map((part) => [part, goes(story[part]) ? '' : story[part]]);
  return {
    story: kept && storyOf(Object.fromEntries(kept)),
    traits: traits.map((own) => own.filter((trait) => !goes(trait))),
  };
}

const fits = (idea: FamilyIdea, size: number): boolean => (idea.size === undefined ? size > 1 : idea.size === size);

/** Adds what it deals to `used`. */
function dealSheet({ story, traits }: Sheet, ideas: readonly FamilyIdea[], used: Set<string>): Sheet {
  const size = traits.length;
  const rank = (idea: FamilyIdea): number =>
    2 * Number(!fits(idea, size)) + Number(textsOfIdea(idea).some((text) => used.has(text)));
  const best = ideas.toSorted((a, b) => rank(a) - rank(b));
  const take = (texts: readonly string[]): string => {
    const text = texts.find((other) => !used.has(other)) ?? '';
    if (text) used.add(text);
    return text;
  };
  const dealPart = (part: StoryPart): string => {
    const sources = part === 'relationship' && size === 1 ? best.filter((idea) => fits(idea, 1)) : best;
    return take(sources.map((idea) => idea[part] ?? ''));
  };
  const told = story && STORY_PARTS.map((part) => [part, story[part] || dealPart(part)]);
  const spare = best.flatMap((idea) => idea.traits);
  return {
    story: told && storyOf(Object.fromEntries(told)),
    traits: traits.map((own) => (own.length > 0 ? own : [take(spare)].filter(Boolean))),
  };
}

/**
 * Fills every blank, and gives no text that is on a sheet already or is `taken`. A family gets one idea whole if an
 * unused one fits it, and otherwise parts of several. Where the ideas run out, a blank stays.
 */
export function dealBlanks(
  sheets: readonly Sheet[],
  ideas: readonly FamilyIdea[],
  draws: Draws,
  taken: readonly string[] = [],
): Sheet[] {
  const used = new Set([...taken, ...sheets.flatMap(textsOf)]);
  const deck = draws.shuffle(ideas);
  // Fewer ideas suit a large family, so those choose first.
  const inTurn = sheets.toSorted((a, b) => b.traits.length - a.traits.length);
  const dealt = new Map(inTurn.map((sheet) => [sheet, isFull(sheet) ? sheet : dealSheet(sheet, deck, used)]));
  return sheets.map((sheet) => dealt.get(sheet) ?? sheet);
}
