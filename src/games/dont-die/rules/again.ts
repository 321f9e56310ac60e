import { BUILT_IN_TEXTS, sameWords } from '../../../engine';
import { DANGERS, FEARS } from '../content/ideas';
import { SCENARIOS, STOCK_CONCEPTS } from '../content/scenarios';
import { knownDangers } from './dangers';
import { type Concept, type FromPack, MOST_PLAYERS } from './fields';
import { present } from './lookup';
import type { Setup } from './setup';
import type { State } from './state';

/** A log without its pack may still be of a built-in scenario. */
function readyParts({ fromPack, scenario }: State): Pick<FromPack, 'dangers' | 'cast'> {
  const ready = fromPack ?? SCENARIOS.find((other) => other.scenario.title === scenario.title);
  const cast = (ready?.cast ?? [])
    .filter(({ name, archetype, best, goal }) => [name, archetype, best, goal].every((text) => text.trim()))
    .map((one) => ({ ...one, name: BUILT_IN_TEXTS.get(one.name) ?? one.name }));
  return { dangers: ready?.dangers ?? [], cast };
}

/** Each player takes the first of their `wanted` characters that is free, or else a ready one. */
function setupFor(state: State, players: { name: string; wanted: Concept[] }[], firstDangers: string[]): Setup {
  const ready = readyParts(state);
  const central = state.dangers.flatMap(({ id, name }) => (id === state.central ? name : []));
  const dangers = [...central, ...firstDangers, ...ready.dangers, ...DANGERS].filter(
    (name, place, names) => !names.slice(0, place).some((earlier) => sameWords(earlier, name)),
  );
  const cast: Concept[] = [];
  const fits = ({ name, best }: Concept): boolean =>
    !cast.some((other) => sameWords(other.name, name) || sameWords(other.best, best));
  const seats = players.flatMap(({ name, wanted }, seat) => {
    const concept = [...wanted, ...ready.cast, ...STOCK_CONCEPTS].find(fits);
    if (!concept) return [];
    cast.push(concept);
    const fear = concept.fear || (FEARS[seat] ?? '');
    return [{ player: name, danger: dangers[seat] ?? '', concept: { ...concept, fear } }];
  });
  const { mode, options, scenario, opening, ideas, fromPack } = state;
  const story = { scenario, opening, ideas, fromPack };
  return { mode, options, ...story, seats, central: state.central ? 0 : undefined, intros: true };
}

/** The same people, options and disaster, with each character as first written. Latecomers get a Core Danger. */
export function setupAgain(state: State): Setup {
  const players = present(state)
    .slice(0, MOST_PLAYERS)
    .map(({ id, name }) => ({
      name,
      wanted: state.characters.filter(({ player }) => player === id).map(({ concept }) => concept),
    }));
  return setupFor(
    state,
    players,
    knownDangers(state).map(({ name }) => name),
  );
}

/** The same options, disaster and characters for other people. The pack seats any who are over. */
export function setupForNewTable(state: State, names: string[]): Setup {
  const wanted = state.players.flatMap(({ id }) => state.characters.find(({ player }) => player === id)?.concept ?? []);
  const dangers = state.dangers.filter(({ starting }) => starting).map(({ name }) => name);
  return setupFor(
    state,
    names.map((name) => ({ name, wanted })),
    dangers,
  );
}
