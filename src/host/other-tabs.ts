import type { Entry } from '../engine/entry';
import type { GameRow } from '../storage/database';

/** What a tab tells the others of each entry that it adds. */
export interface News {
  row: GameRow;
  entry: Entry;
  /** The id of the entry before it. */
  after: string | undefined;
}

export const channelOf = (id: string): BroadcastChannel => new BroadcastChannel(`go-bag/${id}`);

/** Has every tab that shows this game read it again, this one too. */
export function announceStored(id: string): void {
  const channel = channelOf(id);
  channel.postMessage(null);
  channel.close();
}
