import { type KeptGame, sameName } from '../../../engine';
import { mapTexts } from '../../../engine/pack-texts';
import { STAGES } from '../about';
import { MOST_PLAYERS } from '../rules/fields';
import type { View } from '../rules/view';
import type { PackContent } from './pack-format';

const NO_IDEAS = { scenes: [], needs: [], situational: [], tools: [], waysOut: [], obstacles: [] };

/** The disaster as it began, and each character as first written. One who has a player's name loses it. */
export function packFromGame(view: View, withoutNames: (text: string) => string): KeptGame<PackContent> {
  const { title, goalKind, ...scenario } = view.scenario;
  const isCentral = ({ id }: { id: string }): number => Number(id === view.central);
  const dangers = view.dangers
    .filter(({ core, withdrawn }) => core && !withdrawn)
    .toSorted((a, b) => isCentral(b) - isCentral(a))
    .map(({ name }) => name);
  const cast = view.characters.map(({ concept: { name, bestKind, ...concept } }) => ({
    ...mapTexts(concept, withoutNames),
    bestKind,
    name: withoutNames(name) === name ? name : '',
  }));
  // What a small table left unused of its pack still serves a larger one.
  const spareDangers = view.fromPack?.dangers.filter((spare) => !dangers.some((name) => sameName(name, spare))) ?? [];
  const spareCast =
    view.fromPack?.cast.filter(({ best }) => !view.characters.some(({ concept }) => sameName(concept.best, best))) ??
    [];
  return {
    title: withoutNames(title) || STAGES.untitled,
    contentNotes: view.fromPack?.contentNotes ?? [],
    content: {
      scenario: { ...mapTexts(scenario, withoutNames), goalKind },
      opening: withoutNames(view.opening ?? ''),
      dangers: [...dangers.map(withoutNames), ...spareDangers].slice(0, MOST_PLAYERS),
      cast: [...cast, ...spareCast].slice(0, MOST_PLAYERS),
      ideas: view.ideas ?? NO_IDEAS,
    },
  };
}
