import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { type Message, msg } from '../engine/message';
import { refreshShelf, shelf } from '../host/shelf';
import { type GameRow, storageTrouble } from '../storage/database';

/** The stored games, read afresh whenever the page is shown, since another tab may have played. */
export function useShelf(): { rows: GameRow[] | undefined; problem: Message | undefined } {
  const problem = useSignal<Message | undefined>(undefined);
  useLayoutEffect(() => {
    const refresh = (): void =>
      void refreshShelf().then(
        () => {
          problem.value = undefined;
        },
        (error) => {
          problem.value = msg(
            /* {cause} is a clause, such as “this device has no room left”. */ 'Games are not saved here: {cause}. You can still play, and export.',
            { cause: storageTrouble(error) },
          );
        },
      );
    refresh();
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  }, [problem]);
  return { rows: shelf.value, problem: problem.value };
}
