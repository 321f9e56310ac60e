import { type IdeaSource, unused } from '../../../../ui/ideas';
import { DANGERS, PERSONAL_IDEAS } from '../../content/ideas';
import { GENERAL_IDEAS, madeIdeas, usedTexts } from '../../content/story-ideas';
import type { IdeaKind, PersonalKind } from '../../rules/fields';
import type { View } from '../../rules/view';

type Kind = IdeaKind | PersonalKind | 'core';

function tiersOf(view: View, kind: Kind): string[][] {
  if (kind === 'core') return [view.ideas?.situational ?? [], DANGERS];
  if (kind === 'quality' || kind === 'knack' || kind === 'goal') return [PERSONAL_IDEAS[kind]];
  return [view.ideas?.[kind] ?? [], madeIdeas(view, kind), GENERAL_IDEAS[kind]];
}

/** The scenario's own ideas, then those made from the game, then general ones, without any that is used or `taken`. */
export function gameIdeas(view: View, kind: Kind, taken: readonly string[] = []): IdeaSource {
  return () => unused(tiersOf(view, kind), [...usedTexts(view), ...taken]);
}
