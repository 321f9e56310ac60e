import { signal } from '@preact/signals';
import { deviceValues } from '../client/preference';
import { GAMES } from './covers';
import { kitOf } from './kits';
import { storeFor } from './stored-values';

export type LazyPages = typeof import('./lazy-pages');

/** Everything but the home screen, once it has loaded. */
export const lazyPages = signal<LazyPages | undefined>(undefined);

export const deviceRead = deviceValues.attach(storeFor('device/'));

/** How long to wait for the database: one that never answers must not keep the app shut. */
export const delay = (ms = 2000): Promise<void> => new Promise((giveUp) => setTimeout(giveUp, ms));

export async function loadLazyPages(): Promise<LazyPages> {
  const [loaded] = await Promise.all([import('./lazy-pages'), Promise.race([deviceRead, delay()])]);
  lazyPages.value = loaded;
  return loaded;
}

export async function loadEverything(): Promise<void> {
  const [loaded] = await Promise.all([loadLazyPages(), ...GAMES.map(({ id }) => kitOf(id))]);
  loaded.startServices();
}

export async function importFiles(files: readonly File[]): Promise<void> {
  await (await loadLazyPages()).importFiles(files);
}
