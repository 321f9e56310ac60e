import { useSignal } from '@preact/signals';
import type { Table } from '../client/table';
import type { Typed } from '../engine/game';
import type { Phrase } from '../engine/message';

export interface Attempt {
  /** Why it was refused, until the commands or the table change. */
  problem: Phrase | undefined;
  /** Answers whether the commands were accepted. */
  send(): Promise<boolean>;
}

/** For a form that shows a refusal in its own place, rather than to the whole room. */
export function useAttempt<Command extends Typed>(table: Table<Command>, commands: Command | Command[]): Attempt {
  const refused = useSignal<{ reason: Phrase; asked: string } | undefined>(undefined);
  const asked = JSON.stringify([table.turn.value, commands]);
  return {
    problem: refused.value?.asked === asked ? refused.value.reason : undefined,
    async send() {
      const refusal = await table.attempt(commands);
      refused.value = refusal && { reason: refusal.reason, asked };
      return !refusal;
    },
  };
}
