import { RefreshCw, Share } from 'lucide-preact';
import type { VNode } from 'preact';
import { saveEverything } from '../../host/recovery';
import { unsaved } from '../../host/saver';
import { Button } from '../../ui/button';
import { confirmDone, showError } from '../../ui/notices';
import { translate } from '../../ui/translate';
import { go, hashOf, type Route, route } from '../routes';
import { exportLog } from './exporting';

async function tryAgain(): Promise<void> {
  await saveEverything();
  const [still] = unsaved.peek().values();
  if (still) showError(`Still not saved: ${still.why}.`);
  else confirmDone('Everything is saved again.');
}

/** Stands over every page for as long as a game exists only in memory. */
export function UnsavedWarning(): VNode | null {
  if (!unsaved.value.size) return null;
  return (
    <aside aria-label="Storage">
      {[...unsaved.value].map(([id, log]) => {
        const page: Route = { page: 'game', id };
        return (
          <div key={id} class="strip strip-problem">
            <p role="alert">
              <b>
                “<bdi>{translate(log.row.title)}</bdi>” is not saved:
              </b>{' '}
              {log.why}. You can play on, but export it before you close the app.
            </p>
            {hashOf(route.value) !== hashOf(page) && <Button onPress={() => go(page)}>Back to it</Button>}
            <Button icon={RefreshCw} onPress={tryAgain}>
              Try again
            </Button>
            <Button kind="outline" icon={Share} onPress={() => exportLog(log)}>
              Export
            </Button>
          </div>
        );
      })}
    </aside>
  );
}
