import { living, present } from './lookup';
import type { Character, Player, State } from './state';

// Hints that share the story around the table. No rule reads them, and none of them blocks a move.

/** So many Challenges with no pause call for one. */
const CHALLENGES_BEFORE_BREATHER = 4;
/** A shorter wait is just the table taking turns. */
const WAIT_WORTH_A_HINT = 2;

/** How many rolls have gone to others since this character's last, or since they arrived. */
const rollsWaited = ({ rolls, spotlight }: State, { id }: Character): number => rolls - (spotlight.since[id] ?? 0);

/** The living who have waited longest for a roll, in the order that they arrived. Empty while the wait is short. */
export function longestWaiting(state: State): Character[] {
  const alive = living(state);
  const longest = Math.max(WAIT_WORTH_A_HINT, ...alive.map((character) => rollsWaited(state, character)));
  return alive.filter((character) => rollsWaited(state, character) === longest);
}

/** A table that plays on is left alone for as many Challenges again. */
export const needsBreather = ({ spotlight: { inRow } }: State): boolean =>
  inRow > 0 && inRow % CHALLENGES_BEFORE_BREATHER === 0;

/** The players at the table whose characters are all dead. */
function bereaved(state: State): Player[] {
  return present(state).filter(({ id }) => {
    const own = state.characters.filter(({ player }) => player === id);
    return own.length > 0 && own.every(({ fate }) => fate);
  });
}

function bereavedInTurn(state: State, turn: number): string | undefined {
  const players = bereaved(state);
  return players[turn % players.length]?.id;
}

/** A dead character's player, if there is one. Several take turns, Challenge by Challenge. */
export const suggestedChallenger = (state: State): string | undefined => bereavedInTurn(state, state.round);

/** As for the Challenger, but one turn on, so that two such players both have a part in each Challenge. */
export const suggestedNarrator = (state: State): string | undefined => bereavedInTurn(state, state.round + 1);
