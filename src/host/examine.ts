import type { Entry } from '../engine/entry';
import { type Game, type Refusal, refuse } from '../engine/game';
import { historyOf } from '../engine/history';
import type { HeadlessKit } from '../engine/kit';
import { msg } from '../engine/message';
import { rowOf } from '../storage/game-row';
import { type LogProblem, restore } from '../storage/restore';
import type { Save } from '../storage/save-file';
import type { GameLog } from './saver';

export type KitFinder = (game: string) => Promise<HeadlessKit | undefined>;

/** A game from a file, of which at least the first entry can be read. */
export interface Incoming extends GameLog {
  rules: Game;
  /** How many entries can be read, from the first on. */
  readable: number;
  problem?: LogProblem;
  /** It is only the beginning of the game that was saved. */
  partial?: boolean;
}

/** Plays a save through, to see whether it can be shown. */
export async function examine({ game, entries }: Save, kitOf: KitFinder): Promise<Incoming | Refusal> {
  const rules = (await kitOf(game))?.rules;
  if (!rules)
    return refuse('damaged', msg('It is a save of “{game}”, a game that this Go-Bag does not have.', { game }));
  const { timeline, problem } = restore(rules, entries);
  const read = timeline.steps.map((step) => step.entry);
  if (problem && !read.length) return refuse('damaged', problem.message);
  try {
    historyOf(rules, timeline.steps, 'all');
    rules.view(timeline.state, 'room');
    const row = rowOf(game, rules, read, timeline);
    return { row, entries: entries as Entry[], rules, readable: read.length, problem };
  } catch {
    return refuse('damaged', msg('It is damaged: its entries do not add up to a game that can be shown.'));
  }
}

export function readablePart(game: Incoming): Incoming {
  return { ...game, entries: game.entries.slice(0, game.readable), problem: undefined, partial: true };
}
