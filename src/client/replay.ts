import { signal } from '@preact/signals';
import type { RoomConnection } from '../engine/connection';
import { type Refusal, refuse } from '../engine/game';
import { msg } from '../engine/message';

export interface ReplayConnection extends RoomConnection {
  /** Shows the table as it stood after this entry. */
  seek(seq: number): Promise<void>;
}

const refused = async (): Promise<Refusal> => refuse('replaying', msg('This is a replay. Go back to now to play.'));

/** A connection to the past of a game. It takes no commands, and shows nothing that its frame does not. */
export async function connectReplay(live: RoomConnection, from: number): Promise<ReplayConnection> {
  const frame = signal(await live.frameAt(from));
  let wanted = from;
  return {
    ...live,
    frame,
    send: refused,
    undo: refused,
    redo: refused,
    note: refused,
    viewOf: async () => frame.peek().view,
    async seek(seq) {
      wanted = seq;
      const past = await live.frameAt(seq);
      if (wanted === seq) frame.value = past;
    },
  };
}
