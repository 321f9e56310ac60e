import type { PackFormat } from '../../../../engine';
import { PackContent } from '../../content/pack-format';
import { BUILT_IN_PACKS } from '../../content/packs';

export const PACKS: PackFormat<PackContent> = { schema: PackContent, builtIn: BUILT_IN_PACKS };
