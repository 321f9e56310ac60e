import { sameName } from '../../../engine';
import { STAGES } from '../about';
import { MOST_PLAYERS } from '../rules/fields';
import type { View } from '../rules/view';
import type { PackContent } from './pack-format';

const NO_IDEAS = { scenes: [], needs: [], situational: [], tools: [], waysOut: [], obstacles: [] };

/** The disaster as it began, and each character as first written. One who has a player's name loses it. */
export function packFromGame(view: View): { title: string; content: PackContent } {
  const { title, ...scenario } = view.scenario;
  const isCentral = ({ id }: { id: string }): number => Number(id === view.central);
  const dangers = view.dangers
    .filter(({ core, withdrawn }) => core && !withdrawn)
    .toSorted((a, b) => isCentral(b) - isCentral(a))
    .map(({ name }) => name);
  const cast = view.characters.map(({ concept }) => ({
    ...concept,
    name: view.players.some(({ name }) => sameName(name, concept.name)) ? '' : concept.name,
  }));
  return {
    title: title || STAGES.untitled,
    content: {
      scenario,
      opening: view.opening ?? '',
      dangers: dangers.slice(0, MOST_PLAYERS),
      cast: cast.slice(0, MOST_PLAYERS),
      ideas: view.ideas ?? NO_IDEAS,
    },
  };
}
