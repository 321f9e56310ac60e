import type { Entry } from '../engine/entry';
import { type Game, required } from '../engine/game';
import type { Present } from '../engine/timeline';
import type { GameRow } from './database';

export function rowOf(game: string, rules: Game, entries: readonly Entry[], { state, notes }: Present): GameRow {
  const first = required(entries[0], 'a first entry');
  const summary = rules.summarise(state);
  return {
    ...summary,
    id: first.gameId,
    game,
    title: notes.name ?? summary.title,
    origin: first.id,
    startedAt: first.at,
    // Renaming a game is not playing it.
    playedAt: (entries.findLast(({ track }) => track !== 'notes') ?? first).at,
    sample: notes.sample,
  };
}
