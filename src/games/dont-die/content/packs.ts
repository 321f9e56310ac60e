import { builtInPack, type Pack } from '../../../engine';
import { ABOUT } from '../about';
import type { PackContent } from './pack-format';
import { SCENARIOS } from './scenarios';

export const BUILT_IN_PACKS: Pack<PackContent>[] = SCENARIOS.map(
  ({ id, contentNotes, scenario: { title, ...scenario }, ...story }) =>
    builtInPack(id, { game: ABOUT.id, title, contentNotes, content: { scenario, ...story } }),
);
