import type { ValueChange, ValueStore } from '../client/values';
import { msg } from '../engine/message';
import { unsaved } from '../host/saver';
import { storageTrouble } from '../storage/database';
import { deleteValues, readValues, writeValue } from '../storage/values';
import { showError } from '../ui/notices';

let failing = false;

/** Once for each run of failures, and not while an unsaved game has a warning of its own up. */
function reportFailure(error: unknown): void {
  if (!failing && !unsaved.peek().size) {
    showError(
      msg(
        /* {cause} is a clause, such as “this device has no room left”. */ 'Settings and unfinished choices will not outlast a reload: {cause}.',
        { cause: storageTrouble(error) },
      ),
    );
  }
  failing = true;
}

/** The stored values whose keys have this beginning, shared with every other tab. */
export function storeFor(prefix: string): ValueStore {
  let otherTabs: BroadcastChannel | undefined;
  return {
    // Values that cannot be read must not keep a game shut.
    read: async () =>
      (await readValues(prefix).catch(() => [])).map(({ key, value }) => ({ key: key.slice(prefix.length), value })),
    write(change) {
      otherTabs?.postMessage(change);
      const written =
        'key' in change ? writeValue(prefix + change.key, change.value) : deleteValues(prefix + change.clear);
      written.then(() => {
        failing = false;
      }, reportFailure);
    },
    watch(listener) {
      otherTabs = new BroadcastChannel(`go-bag/values/${prefix}`);
      otherTabs.onmessage = ({ data }: MessageEvent<ValueChange>) => listener(data);
      return () => {
        otherTabs?.close();
        otherTabs = undefined;
      };
    },
  };
}
