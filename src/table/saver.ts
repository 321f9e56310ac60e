import { signal } from '@preact/signals';
import type { Entry } from '../engine/entry';
import { type GameRow, storageTrouble } from '../storage/database';
import { appendToLog } from '../storage/logs';

export interface GameLog {
  row: GameRow;
  /** As they are stored, with whatever a later release added to them. */
  entries: Entry[];
}

/** Games that storage has not taken in full. They stay here, open or not, until it does. */
export const unsaved = signal<ReadonlyMap<string, GameLog & { why: string }>>(new Map());

export function forgetUnsaved(id: string): void {
  if (unsaved.peek().has(id)) unsaved.value = new Map([...unsaved.peek()].filter(([other]) => other !== id));
}

/** Commits a log. If storage fails, the log is kept in memory, and play goes on under a warning. */
export async function save(log: GameLog): Promise<'saved' | 'overtaken' | 'kept'> {
  try {
    const outcome = await appendToLog(log.row, log.entries);
    if (outcome === 'saved') forgetUnsaved(log.row.id);
    return outcome;
  } catch (error) {
    unsaved.value = new Map(unsaved.peek()).set(log.row.id, { ...log, why: storageTrouble(error) });
    return 'kept';
  }
}
