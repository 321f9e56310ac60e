import { signal } from '@preact/signals';
import type { Entry } from '../engine/entry';
import { type Message, msg } from '../engine/message';
import { type GameRow, storageTrouble } from '../storage/database';
import { appendToLog } from '../storage/logs';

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

const PATIENCE_MS = 5000;
const NO_ANSWER = msg(/* Why saving failed. Follows a colon. */ 'the browser’s storage does not answer');

/** How many writes have outlasted our delay and are still under way. Later ones would only queue behind them. */
let stalledWrites = 0;

type Outcome = 'saved' | 'overtaken' | 'kept';

function keep(log: GameLog, why: Message): Outcome {
  unsaved.value = new Map(unsaved.peek()).set(log.row.id, { ...log, why });
  return 'kept';
}

/** Commits a log. If storage fails or hangs, the log is kept in memory, and play goes on under a warning. */
export async function save(log: GameLog): Promise<Outcome> {
  if (stalledWrites) return keep(log, NO_ANSWER);
  const writing = appendToLog(log.row, log.entries);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const delay = new Promise<'stalled'>((giveUp) => {
    timer = setTimeout(giveUp, PATIENCE_MS, 'stalled');
  });
  try {
    const outcome = await Promise.race([writing, delay]);
    if (outcome === 'saved') forgetUnsaved(log.row.id);
    if (outcome !== 'stalled') return outcome;
    stalledWrites++;
    void Promise.allSettled([writing]).then(() => stalledWrites--);
    return keep(log, NO_ANSWER);
  } catch (error) {
    return keep(log, storageTrouble(error));
  } finally {
    clearTimeout(timer);
  }
}
