import { signal } from '@preact/signals';
import type { Entry } from '../engine/entry';
import type { Message } from '../engine/message';
import { type GameRow, NoAnswer, storageTrouble, within } from '../storage/database';
import { appendToLog, readLog } from '../storage/logs';

export interface GameLog {
  row: GameRow;
  /** As they are stored, with whatever a later release added to them. */
  entries: Entry[];
}

/** Games that storage has not taken in full. They stay here, open or not, until it does. */
export const unsaved = signal<ReadonlyMap<string, GameLog & { why: Message }>>(new Map());

export function forgetUnsaved(id: string): void {
  if (unsaved.peek().has(id)) unsaved.value = new Map([...unsaved.peek()].filter(([other]) => other !== id));
}

/** What is in memory wins over what is stored, for as long as it is unsaved. */
export async function findLog(id: string): Promise<GameLog | undefined> {
  const { row, entries } = unsaved.peek().get(id) ?? (await readLog(id));
  return row && { row, entries };
}

const WRITE_LIMIT_MS = 5000;

/** How many writes have outlasted the limit and are still under way. Later ones would only queue behind them. */
let stalledWrites = 0;

function keepUnsaved(log: GameLog, error: unknown): 'kept' {
  unsaved.value = new Map(unsaved.peek()).set(log.row.id, { ...log, why: storageTrouble(error) });
  return 'kept';
}

/** Commits a log. If storage fails or hangs, the log is kept in memory, and play goes on under a warning. */
export async function save(log: GameLog): Promise<'saved' | 'overtaken' | 'kept'> {
  if (stalledWrites) return keepUnsaved(log, new NoAnswer());
  const write = appendToLog(log.row, log.entries);
  try {
    const outcome = await within(WRITE_LIMIT_MS, write);
    if (outcome === 'saved') forgetUnsaved(log.row.id);
    return outcome;
  } catch (error) {
    if (error instanceof NoAnswer) {
      stalledWrites++;
      void Promise.allSettled([write]).then(() => stalledWrites--);
    }
    return keepUnsaved(log, error);
  }
}
