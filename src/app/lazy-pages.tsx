/** The part of the app that loads just after the home screen has painted. */
import { packKeepsakes } from '../host/keepsakes';
import './lazy-pages.css';
import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { msg } from '../engine/message';
import { emptyOldPackBin, watchPacks } from '../host/packs';
import { retryUnsavedGames } from '../host/recovery';
import { refreshShelf } from '../host/shelf';
import { lazyScreen } from '../parts/lazy-screen';
import { fitAboveKeyboard } from '../platform/keyboard';
import { armSoundOnTap, setVolume } from '../platform/sound';
import { emptyOldBin } from '../storage/shelf';
import { coverOf } from './covers';
import { kitOf, kits } from './kits';
import { LessonPage } from './learn/lesson-page';
import { Library } from './library/library';
import { NotHere } from './not-here';
import { PackEditor } from './packs/pack-editor';
import { PackFromLink, PacksPage } from './packs/packs-page';
import { GamePage } from './play/game-page';
import { SetupFromPack } from './play/setup-from-pack';
import { SetupPage } from './play/setup-page';
import { ToolPage } from './play/tool-page';
import type { Route } from './routes';
import { quiet, volume } from './settings';

export { HomeDialog } from './dialogs/home-dialog';
export { ExportStored, ExportStrip } from './files/exporting';
export { ImportReport, importFiles } from './files/importing';
export { UnsavedWarning } from './files/unsaved-warning';
export { openSample } from './opening';

const GuestPage = lazyScreen(async () => (await import('./screens/guest-page')).GuestPage);
const LabPage = lazyScreen(async () => (await import('./lab/lab-page')).LabPage);
const DeviceCheckPage = lazyScreen(async () => (await import('./device-check/device-check-page')).DeviceCheckPage);

export function PageBeyondHome({ route }: { route: Route }): VNode | null {
  if (route.page === 'lab') return <LabPage />;
  if (route.page === 'check') return <DeviceCheckPage />;
  if (!('id' in route)) return route.page === 'packs' ? <PacksPage /> : <Library />;
  if (route.page === 'pack') return <PackEditor id={route.id} />;
  if (route.page === 'add-pack') return <PackFromLink at={route} />;
  if (route.page === 'game') return <GamePage id={route.id} />;
  if (route.page === 'join' || route.page === 'display') return <GuestPage page={route.page} id={route.id} />;
  const cover = coverOf(route.id);
  const lacking = (route.page === 'tool' && !cover?.tool) || (route.page === 'learn' && !cover?.teaches);
  if (!cover || lacking) return <NotHere problem={msg('Go-Bag has no such page.')} />;
  const kit = kits.value[cover.id];
  if (!kit) return null;
  if (route.page === 'learn' && kit.lesson) return <LessonPage cover={cover} kit={kit} lesson={kit.lesson} />;
  if (route.page === 'new' && route.pack) return <SetupFromPack cover={cover} kit={kit} id={route.pack} />;
  return route.page === 'new' ? <SetupPage cover={cover} kit={kit} /> : <ToolPage cover={cover} kit={kit} />;
}

export function startServices(): void {
  armSoundOnTap();
  fitAboveKeyboard();
  retryUnsavedGames();
  // Where storage fails, the pages that need it say so.
  watchPacks()
    .then(() => packKeepsakes(kitOf))
    .then(() => emptyOldPackBin(Date.now()))
    .catch(() => undefined);
  // Squared, since the ear hears gain on a curve.
  effect(() => setVolume((volume.value / 10) ** 2, quiet.value));
  emptyOldBin(Date.now())
    .then(refreshShelf)
    .catch(() => undefined);
}
