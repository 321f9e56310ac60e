import '../ui/styles/index.css';
import './frame.css';
import { render } from 'preact';
import { watchBackButton } from '../platform/back-button';
import { watchInstall } from '../platform/install';
import { prepareOffline } from '../platform/offline';
import { tell } from '../ui/notices';
import { App } from './app';
import { loadEverything } from './loading';
import { route, watchAddress } from './routes';
import { applyLook } from './settings';

watchBackButton();
watchAddress();
watchInstall();
applyLook();
addEventListener('unhandledrejection', ({ reason }) => {
  tell(`That did not work, and nothing was changed: ${reason instanceof Error ? reason.message : reason}`);
});

render(<App />, document.getElementById('app') as HTMLElement);

/** Home paints first, with its fonts. Nothing else waits to be needed, since an update deletes the old files. */
async function afterFirstScreen(): Promise<void> {
  if (route.peek().page === 'home' && !document.hidden) {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    await document.fonts.ready;
  }
  await Promise.all([loadEverything(), prepareOffline(), document.fonts.load('800 1em "Big Shoulders Display"')]);
}

void afterFirstScreen();
