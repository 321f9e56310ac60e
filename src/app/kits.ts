import { signal } from '@preact/signals';
import type { GameKit } from '../parts/kit';
import { coverOf } from './covers';
import { loadCatalogueOf } from './languages';

/** The kits that have loaded, by game id. */
export const kits = signal<Record<string, GameKit>>({});

export async function kitOf(game: string): Promise<GameKit | undefined> {
  const cover = coverOf(game);
  const [kit] = await Promise.all([cover?.load(), cover && loadCatalogueOf(game)]);
  if (kit && !kits.peek()[game]) kits.value = { ...kits.peek(), [game]: kit };
  return kit;
}
