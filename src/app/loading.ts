import { signal } from '@preact/signals';
import { deviceValues } from '../table/device';
import type { GameKit } from '../table/kit';
import { coverOf, GAMES } from './covers';

export type Rest = typeof import('./rest');

/** Everything but the home screen, once it has loaded. */
export const rest = signal<Rest | undefined>(undefined);
/** The kits that have loaded, by game id. */
export const kits = signal<Record<string, GameKit>>({});

const deviceRead = deviceValues.load();

/** How long to wait for the database: one that never answers must not keep the app shut. */
export const patience = (ms = 2000): Promise<void> => new Promise((giveUp) => setTimeout(giveUp, ms));

export async function kitOf(game: string): Promise<GameKit | undefined> {
  const kit = await coverOf(game)?.load();
  if (kit && !kits.peek()[game]) kits.value = { ...kits.peek(), [game]: kit };
  return kit;
}

export async function loadRest(): Promise<Rest> {
  const [loaded] = await Promise.all([import('./rest'), Promise.race([deviceRead, patience()])]);
  rest.value = loaded;
  return loaded;
}

export async function loadEverything(): Promise<void> {
  const [loaded] = await Promise.all([loadRest(), ...GAMES.map(({ id }) => kitOf(id))]);
  loaded.startServices();
}
