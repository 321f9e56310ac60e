import { chanceFrom, type Draws } from '../../../../engine';
import { translate } from '../../../../ui';
import { builtInIdeas } from '../../content/ideas';
import { ideasOf, type ReadyCast } from '../../rules/casting';
import { dealBlanks, type FamilyIdea, type Sheet, strike, textsOf, textsOfIdea } from '../../rules/stories';

/** A story is no secret and may be dealt again at will, so it needs none of the game's seed. */
export const freshDraws = (): Draws => chanceFrom(String(Math.random()))();

/** The list that stories are dealt from: ours, and those of any cast. */
export const ideasToDeal = (cast?: ReadyCast): FamilyIdea[] => [
  ...(cast ? ideasOf(cast) : []),
  ...builtInIdeas(freshDraws()),
];

/** Goes by the wording, since a typed text can read the same as a built-in one. */
export function isAmong(texts: readonly string[]): (text: string) => boolean {
  const wordings = new Set(texts.map((text) => translate(text)));
  return (text) => wordings.has(translate(text));
}

/** Fills the blanks, with nothing that is on `all`. */
export function deal(sheets: readonly Sheet[], all: readonly Sheet[] = sheets, cast?: ReadyCast): Sheet[] {
  const ideas = ideasToDeal(cast);
  return dealBlanks(sheets, ideas, freshDraws(), ideas.flatMap(textsOfIdea).filter(isAmong(all.flatMap(textsOf))));
}

/** What the players wrote themselves stays. */
export function strikeDealt(sheets: readonly Sheet[], cast?: ReadyCast): Sheet[] {
  const wasDealt = isAmong(ideasToDeal(cast).flatMap(textsOfIdea));
  return sheets.map((sheet) => strike(sheet, wasDealt));
}

export function redeal(sheets: readonly Sheet[], all?: readonly Sheet[], cast?: ReadyCast): Sheet[] {
  return deal(strikeDealt(sheets, cast), all, cast);
}
