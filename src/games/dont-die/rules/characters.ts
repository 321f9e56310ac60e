import * as v from 'valibot';
import { Id } from '../../../engine/fields';
import { type Refusal, refuse } from '../../../engine/game';
import { checkName, tidy } from '../../../engine/names';
import { listed } from '../../../engine/words';
import { KIND_NAMES } from '../content/terms';
import { checkBest, writeAsset } from './assets';
import { freeLockedDangers } from './dangers';
import type { Decision } from './events';
import { Concept, Ids } from './fields';
import { characterOf, living, playerOf, threatName } from './lookup';
import { CAUSES, event, type Fate, type State } from './state';

/** Why this character cannot enter the story, if it cannot. */
export function checkConcept(state: State, concept: Concept, player: string): Refusal | undefined {
  const whose = `${tidy(concept.name)}’s`;
  const taken = state.characters.map((character) => character.name);
  return (
    checkName(concept.name, taken, `${player}’s character`) ??
    checkName(concept.archetype, [], `${whose} Archetype`) ??
    checkName(concept.best, [], `${whose} d10 ${KIND_NAMES[concept.bestKind]}`) ??
    checkName(concept.goal, [], `${whose} first Goal`) ??
    (state.ways.fears ? checkName(concept.fear, [], `${whose} Fear`) : undefined) ??
    checkBest(state, concept.best)
  );
}

export function tidyConcept(state: State, { name, archetype, bestKind, best, goal, fear }: Concept): Concept {
  return {
    name: tidy(name),
    archetype: tidy(archetype),
    bestKind,
    best: tidy(best),
    goal: tidy(goal),
    fear: state.ways.fears ? tidy(fear) : '',
  };
}

export const characterEntered = event(
  'character-entered',
  { player: Id, concept: Concept },
  {
    apply(state, { player, concept }) {
      const { name, archetype, fear, bestKind, best, goal } = concept;
      const id = `c${state.characters.length + 1}`;
      const character = {
        id,
        player: playerOf(state, player).id,
        name,
        archetype,
        fear,
        concept: { ...concept },
        assets: [],
      };
      writeAsset(character, { kind: bestKind, name: best, sides: 10 });
      writeAsset(character, { kind: 'goal', name: goal, sides: 8 });
      state.characters.push(character);
    },
    line: ({ player, concept: { name, archetype, best, goal, fear } }, state) =>
      `${playerOf(state, player).name} plays ${name}, ${archetype}. Best at: ${best}. Goal: ${goal}.${fear && ` Fear: ${fear}.`}`,
    label: ({ concept }) => `${concept.name}’s arrival`,
  },
);

export function bringCharacter(state: State, { player, concept }: { player: string; concept: Concept }): Decision {
  const { name, left } = playerOf(state, player);
  if (!state.ways.newCharacters) return refuse('option-off', 'New characters need the Fresh blood option.');
  if (left) return refuse('left', `${name} has left the table.`);
  if (living(state).some((character) => character.player === player)) {
    return refuse('still-alive', `${name} already has a living character.`);
  }
  return checkConcept(state, concept, name) ?? [characterEntered({ player, concept: tidyConcept(state, concept) })];
}

/** Takes a character out of play, and with them any Challenge that was theirs. */
export function sealFate(state: State, who: string, fate: Fate): void {
  characterOf(state, who).fate = fate;
  if (state.challenge?.who === who) state.challenge = undefined;
  if (state.preparing === who) state.preparing = undefined;
  if (fate.cause !== 'left') freeLockedDangers(state);
}

/** Reads after a name: "Dale fell to Black water". */
export function fateWords(state: State, { cause, threats }: Fate): string {
  const dangers = listed(threats.map((id) => threatName(state, id)));
  return {
    dangers: `fell to ${dangers}`,
    sacrifice: `made a Heroic Sacrifice against ${dangers}`,
    volunteer: 'volunteered, so that the others could live',
    lot: 'drew the short lot at the very end',
    ruling: 'died by a table ruling',
    left: 'left the story',
  }[cause];
}

export const died = event(
  'died',
  { who: Id, cause: v.picklist(CAUSES), threats: Ids },
  {
    apply(state, { who, cause, threats }) {
      for (const threat of threats) threatName(state, threat);
      sealFate(state, who, { cause, threats: [...threats] });
    },
    line: (death, state) => `${characterOf(state, death.who).name} ${fateWords(state, death)}.`,
    label: ({ who }, state) => `${characterOf(state, who).name}’s death`,
  },
);
