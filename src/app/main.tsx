import '../ui/styles/index.css';
import './frame.css';
import { render } from 'preact';
import { msg } from '../engine/message';
import { refreshShelf } from '../host/shelf';
import { watchBackButton } from '../platform/back-button';
import { ignoreHeldKeys } from '../platform/held-keys';
import { watchInstall } from '../platform/install';
import { prepareOffline } from '../platform/offline';
import { surviveTranslation } from '../platform/translation';
import { showError } from '../ui/notices';
import { App } from './app';
import { followLanguage, languageLoaded } from './languages';
import { delay, deviceRead, loadEverything } from './loading';
import { route, watchAddress } from './routes';
import { applyLook } from './settings';

watchBackButton();
watchAddress();
watchInstall();
ignoreHeldKeys();
applyLook();
followLanguage();
addEventListener('unhandledrejection', ({ reason }) => {
  const cause = String(reason instanceof Error ? reason.message : reason);
  showError(msg('That did not work, and nothing was changed: {cause}', { cause }));
});

/** A database that answers within this time saves home from being laid out twice. */
const SHELF_WAIT_MS = 100;

/** Home paints first, with its games and fonts. Nothing else waits to be needed, since an update deletes the old files. */
async function start(root: HTMLElement): Promise<void> {
  if (!Array.prototype.toSorted) await import('./polyfills');
  const shelfRead = refreshShelf().catch(() => undefined);
  const atHome = route.peek().page === 'home' && !document.hidden;
  if (atHome) await Promise.race([Promise.all([shelfRead, deviceRead]), delay(SHELF_WAIT_MS)]);
  await languageLoaded();
  render(<App />, root);
  surviveTranslation(root);
  if (atHome) {
    await Promise.race([shelfRead, delay()]);
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    await document.fonts.ready;
  }
  await Promise.all([loadEverything(), prepareOffline(), document.fonts.load('800 1em "Big Shoulders Display"')]);
}

// index.html takes this element away from a browser that is too old.
const root = document.getElementById('app');
if (root) void start(root);
