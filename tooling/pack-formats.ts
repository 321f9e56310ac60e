import type { GenericSchema } from 'valibot';
import { PackHeading } from '../src/engine/pack';

const FORMATS = import.meta.glob<GenericSchema>('../src/games/*/content/pack-format.ts', {
  eager: true,
  import: 'PackContent',
});

export const heading = PackHeading.entries;
/** By game id, which is the name of the game's folder. */
export const contents = Object.fromEntries(
  Object.entries(FORMATS).map(([path, schema]) => [path.split('/')[3], schema]),
);
