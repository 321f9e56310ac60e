import { randomId } from '../engine/entry';
import { LIMITS } from '../engine/limits';
import type { Phrase } from '../engine/message';
import { msg } from '../engine/message';
import { checkPlayers, sameName } from '../engine/names';
import { checkLength } from './field';
import { readNames } from './pasted-names/read-names';

const MOST_REMEMBERED = 20;

/** Setup keeps a player's work under their id, so that it follows a new name or seat. */
export interface Player {
  id: string;
  name: string;
}

/** The names so far in seat order, and what is still in the box. */
export interface Roster {
  names: string[];
  /** One for each name. A draft without them keeps its work by name, so there a name is its own id. */
  ids?: string[];
  /** Someone who is added again gets their own work back. */
  removed?: Player[];
  typed: string;
}

export interface Entered {
  roster: Roster;
  problem?: Phrase;
}

export function playersOf({ names, ids }: Roster): Player[] {
  return names.map((name, seat) => ({ id: ids?.[seat] ?? name, name }));
}

function seated(roster: Roster, players: readonly Player[]): Roster {
  return { ...roster, names: players.map(({ name }) => name), ids: players.map(({ id }) => id) };
}

/** A name that cannot go in joins what is in the box, and `problem` says why. */
export function addNames(roster: Roster, wanted: readonly string[], most: number): Entered {
  const players = playersOf(roster);
  const left: string[] = [];
  let { removed = [] } = roster;
  let problem: Phrase | undefined;
  for (const name of wanted) {
    const refusal = checkPlayers([...players.map((player) => player.name), name], 0, most);
    problem ??=
      checkLength(
        msg(/* Begins “… has 70 characters.” */ 'The name “{beginning}…”', {
          beginning: [...name].slice(0, 20).join(''),
        }),
        name,
        LIMITS.name,
      ) ?? refusal?.reason;
    if (refusal) {
      left.push(name);
      continue;
    }
    const returning = removed.find((player) => sameName(player.name, name));
    removed = removed.filter((player) => player !== returning);
    players.push({ id: returning?.id ?? randomId(), name });
  }
  const typed = [roster.typed, ...left].filter(Boolean).join(', ');
  return { roster: { ...seated(roster, players), removed, typed }, problem };
}

/** Moves what is typed into the list, if it is plain. */
export function enterNames(roster: Roster, most: number): Entered {
  const read = readNames(roster.typed);
  if (read.kind === 'plain') return addNames({ ...roster, typed: '' }, read.names, most);
  return {
    roster,
    problem: read.kind === 'refused' ? read.reason : msg('Tap Add to check the names that are in the box.'),
  };
}

export function removePlayer(roster: Roster, player: Player): Roster {
  const others = playersOf(roster).filter(({ id }) => id !== player.id);
  return { ...seated(roster, others), removed: [player, ...(roster.removed ?? [])].slice(0, MOST_REMEMBERED) };
}

/** Puts the player with this id in a seat, under the name given. The others close up. */
export function placePlayer(roster: Roster, player: Player, seat: number): Roster {
  const others = playersOf(roster).filter(({ id }) => id !== player.id);
  return seated(roster, [...others.slice(0, seat), player, ...others.slice(seat)]);
}
