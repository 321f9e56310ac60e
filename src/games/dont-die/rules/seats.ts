import { Id } from '../../../engine/fields';
import { refuse, type World } from '../../../engine/game';
import { checkName, tidy } from '../../../engine/names';
import { characterEntered, checkConcept, sealFate, tidyConcept } from './characters';
import type { Decision } from './events';
import { dealSlip } from './factions';
import { type Concept, FEWEST_PLAYERS, MOST, MOST_PLAYERS, Name } from './fields';
import { Ledger } from './ledger';
import { living, playerOf, present } from './lookup';
import { event, type State } from './state';

/** Tension may reach the number of players who ever sat down, and no more. */
export const doomLimit = (state: State): number => state.players.length;

export function seatPlayer(state: State, name: string): void {
  state.players.push({ id: `p${state.players.length + 1}`, name, left: false, sawSlip: false });
  state.heroPool.push(6);
}

export const playerJoined = event(
  'player-joined',
  { name: Name },
  {
    apply: (state, { name }) => seatPlayer(state, name),
    line: ({ name }, state) =>
      `Table ruling: ${name} joins. The Hero Pool gains a d6, and Tension may now reach ${doomLimit(state) + 1}.`,
    label: ({ name }) => `${name} joining`,
  },
);

export function join(state: State, { name, concept }: { name: string; concept: Concept }, world: World): Decision {
  if (present(state).length >= MOST_PLAYERS || state.players.length >= MOST.seats) {
    return refuse('too-many', `The table is full: the game takes at most ${MOST_PLAYERS} players.`);
  }
  const taken = state.players.map((player) => player.name);
  const refusal = checkName(name, taken, 'the new player') ?? checkConcept(state, concept, tidy(name));
  if (refusal) return refusal;
  const player = `p${state.players.length + 1}`;
  const ledger = new Ledger(state)
    .add(playerJoined, { name: tidy(name) })
    .add(characterEntered, { player, concept: tidyConcept(state, concept) });
  dealSlip(ledger, player, world);
  return ledger.events;
}

export const playerLeft = event(
  'player-left',
  { player: Id },
  {
    apply(state, { player }) {
      playerOf(state, player).left = true;
      for (const character of living(state)) {
        if (character.player === player) sealFate(state, character.id, { cause: 'left', threats: [] });
      }
    },
    line: ({ player }, state) => `Table ruling: ${playerOf(state, player).name} leaves the table.`,
    label: ({ player }, state) => `${playerOf(state, player).name} leaving`,
  },
);

export function leave(state: State, { player }: { player: string }): Decision {
  const { name, left } = playerOf(state, player);
  if (left) return refuse('left', `${name} has already left.`);
  if (present(state).length <= FEWEST_PLAYERS) {
    return refuse('too-few', `The game needs ${FEWEST_PLAYERS} players. End it by agreement, or add someone first.`);
  }
  if (living(state).every((character) => character.player === player)) {
    return refuse('last-alive', `${name} plays the last living character. End the game by agreement instead.`);
  }
  return [playerLeft({ player })];
}
