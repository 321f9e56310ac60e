import type { Pack } from '../engine/pack';
import { readValues } from './values';

/** One row of `values`. Its content is as some release stored it, so it goes through its game's schema before use. */
export interface PackRow {
  pack: Pack;
  changedAt: number;
  /** Whether it holds the cards that the group writes in setup. */
  ownCards?: boolean;
}

const PREFIX = 'packs/';

export async function readPackRows(): Promise<PackRow[]> {
  return (await readValues(PREFIX)).map(({ value }) => value as PackRow);
}
