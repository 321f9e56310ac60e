import { RefreshCw, Share } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg } from '../../engine/message';
import { saveEverything } from '../../host/recovery';
import { unsaved } from '../../host/saver';
import { Button } from '../../ui/button';
import { confirmDone, showError } from '../../ui/notices';
import { rich } from '../../ui/rich';
import { t } from '../../ui/translate';
import { go, hashOf, type Route, route } from '../routes';
import { exportLog } from './exporting';

async function tryAgain(): Promise<void> {
  await saveEverything();
  const [still] = unsaved.peek().values();
  if (still)
    showError(
      msg(/* {cause} is a clause, such as “this device has no room left”. */ 'Still not saved: {cause}.', {
        cause: still.why,
      }),
    );
  else confirmDone(t('Everything is saved again.'));
}

/** Stands over every page for as long as a game exists only in memory. */
export function UnsavedWarning(): VNode | null {
  if (!unsaved.value.size) return null;
  return (
    <aside aria-label={t(/* The browser’s storage. */ 'Storage')}>
      {[...unsaved.value].map(([id, log]) => {
        const page: Route = { page: 'game', id };
        return (
          <div key={id} class="strip strip-problem">
            <p role="alert">
              {rich(
                /* {cause} is a clause, such as “this device has no room left”. */ '<b>“{title}” is not saved:</b> {cause}. You can play on, but export it before you close the app.',
                { title: log.row.title, cause: log.why },
              )}
            </p>
            {hashOf(route.value) !== hashOf(page) && (
              <Button onPress={() => go(page)}>{t(/* “It” is a game. */ 'Back to it')}</Button>
            )}
            <Button icon={RefreshCw} onPress={tryAgain}>
              {t('Try again')}
            </Button>
            <Button kind="outline" icon={Share} onPress={() => exportLog(log)}>
              {t(/* A verb, on a button. */ 'Export')}
            </Button>
          </div>
        );
      })}
    </aside>
  );
}
