import { signal } from '@preact/signals';

export type OfflineState = 'preparing' | 'ready' | 'failed' | 'unsupported';

export const offlineState = signal<OfflineState>('preparing');
/** Set while a newer build waits. Calling it reloads this tab, and no other. */
export const applyUpdate = signal<(() => void) | undefined>(undefined);

const UPDATE_CHECK_MS = 60 * 60_000;

export async function prepareOffline(): Promise<void> {
  // The single file is its own cache.
  if (import.meta.env.MODE === 'single' || navigator.serviceWorker?.controller) offlineState.value = 'ready';
  else if (!navigator.serviceWorker || import.meta.env.DEV) offlineState.value = 'unsupported';
  if (import.meta.env.MODE === 'single' || offlineState.value === 'unsupported') return;

  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('./sw.js');
  const fail = (): void => {
    if (offlineState.value === 'preparing') offlineState.value = 'failed';
  };
  const reload = (): void => location.reload();

  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // Another tab took the update. This one plays on with the code that it has loaded, until asked.
    if (controlled) applyUpdate.value = reload;
    controlled = true;
  });
  workbox.addEventListener('redundant', fail);
  const offerUpdate = (): void => {
    applyUpdate.value = () => {
      navigator.serviceWorker.addEventListener('controllerchange', reload);
      workbox.messageSkipWaiting();
    };
  };
  workbox.addEventListener('waiting', offerUpdate);

  const registration = await workbox.register({ immediate: true }).catch(() => undefined);
  if (!registration) return fail();
  // Workbox stops listening after one late update, even one that was cut off, so later ones are watched here.
  registration.addEventListener('updatefound', () => {
    registration.installing?.addEventListener('statechange', () => registration.waiting && controlled && offerUpdate());
  });
  // An installed app can stay open for weeks without a navigation, which is when browsers look by themselves.
  const lookForUpdate = (): void => void registration.update().catch(() => undefined);
  setInterval(lookForUpdate, UPDATE_CHECK_MS);
  addEventListener('online', lookForUpdate);
  // A worker becomes active only once every file is in its cache.
  await navigator.serviceWorker.ready;
  offlineState.value = 'ready';
}
