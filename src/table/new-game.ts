import { type Entry, makeEntry, randomId } from '../engine/entry';
import { type Game, isRefusal, type Refusal, type Typed } from '../engine/game';
import { vetted } from '../engine/moves';
import { markedSample, NOTE_SCHEMAS, type Note } from '../engine/notes';
import { Playthrough } from '../engine/playthrough';
import { rowOf } from '../storage/game-row';
import { restore } from '../storage/restore';
import { rehomed } from './copies';
import type { GameKit } from './kit';
import { save } from './saver';

/** Stores entries as a game of their own, with any notes after them, and gives its id. */
export async function createGame(
  game: string,
  rules: Game,
  from: readonly Entry[],
  notes: Note[],
): Promise<string | Refusal> {
  const events = vetted<Typed>(NOTE_SCHEMAS, notes);
  if (isRefusal(events)) return events;
  const gameId = randomId();
  const entries = rehomed(from, gameId);
  if (events.length)
    entries.push(makeEntry({ gameId, seq: entries.length, at: Date.now() }, { track: 'notes', events }));
  await save({ row: rowOf(game, rules, entries, restore(rules, entries).timeline), entries });
  return gameId;
}

export async function startGame(game: string, rules: Game, first: Typed, notes: Note[]): Promise<string | Refusal> {
  const opening = new Playthrough(rules, randomId(), Date.now());
  const outcome = opening.attempt(first);
  return isRefusal(outcome) ? outcome : createGame(game, rules, opening.entries, notes);
}

export function startSample(game: string, kit: GameKit): Promise<string | Refusal> {
  return createGame(game, kit.rules, kit.sample(Date.now()).entries, [markedSample({})]);
}
