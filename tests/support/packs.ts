import { readFileSync } from 'node:fs';
import { PackContent as Disaster } from '../../src/games/dont-die/content/pack-format';
import { BUILT_IN_PACKS as DISASTERS } from '../../src/games/dont-die/content/packs';
import { rules as dontDie } from '../../src/games/dont-die/rules/game';
import { PackContent as Shelter } from '../../src/games/gimme-shelter/content/pack-format';
import { BUILT_IN_PACKS as SHELTERS } from '../../src/games/gimme-shelter/content/packs';
import { OwnCard } from '../../src/games/gimme-shelter/rules/fields';
import { rules as gimmeShelter } from '../../src/games/gimme-shelter/rules/game';

/** The examples in the docs. */
export const [FERRY, WEDDING] = [...readFileSync('docs/packs.md', 'utf8').matchAll(/```json\n([^`]+)```/g)].map(
  ([, json]) => JSON.parse(json),
);

export const KITS = new Map([
  ['dont-die', { rules: dontDie, packs: { schema: Disaster, builtIn: DISASTERS } }],
  ['gimme-shelter', { rules: gimmeShelter, packs: { schema: Shelter, builtIn: SHELTERS, keepsake: OwnCard } }],
]);

export const kitOf = async (game) => KITS.get(game);
