import { sameWords } from '../../../engine';
import { DANGERS, FEARS } from '../content/ideas';
import { STOCK_CONCEPTS } from '../content/scenarios';
import { knownDangers } from './dangers';
import { type Concept, MOST_PLAYERS } from './fields';
import { present } from './lookup';
import type { Setup } from './setup';
import type { State } from './state';

/** The same people, options and disaster, with each character as first written. Latecomers get a Core Danger. */
export function setupAgain(state: State): Setup {
  const dangers = [...state.dangers.filter(({ id }) => id === state.central), ...knownDangers(state)]
    .map((danger) => danger.name)
    .concat(DANGERS)
    .filter((name, place, names) => !names.slice(0, place).some((earlier) => sameWords(earlier, name)));
  const cast: Concept[] = [];
  const fits = ({ name, best }: Concept): boolean =>
    !cast.some((other) => sameWords(other.name, name) || sameWords(other.best, best));
  const seats = present(state)
    .slice(0, MOST_PLAYERS)
    .flatMap(({ id, name }, seat) => {
      const played = state.characters.filter(({ player }) => player === id).map(({ concept }) => concept);
      const concept = [...played, ...STOCK_CONCEPTS].find(fits);
      if (!concept) return [];
      cast.push(concept);
      const fear = concept.fear || (FEARS[seat] ?? '');
      return [{ player: name, danger: dangers[seat] ?? '', concept: { ...concept, fear } }];
    });
  const { mode, options, scenario, opening, ideas } = state;
  return { mode, options, scenario, opening, ideas, seats, central: state.central ? 0 : undefined, intros: true };
}
