import { BUILT_IN_TEXTS } from '../../../engine';
import type { Concept } from '../rules/fields';
import type { ReadyScenario } from './ready-scenario';
import { CAMP } from './scenario-camp';
import { DAWN } from './scenario-dawn';
import { DEEP } from './scenario-deep';
import { FEAST } from './scenario-feast';
import { FIRE } from './scenario-fire';
import { FLOOD } from './scenario-flood';
import { GIANT } from './scenario-giant';
import { ICE } from './scenario-ice';
import { ORBIT } from './scenario-orbit';
import { PLAGUE } from './scenario-plague';
import { TRAIN } from './scenario-train';
import { WYRM } from './scenario-wyrm';

/** A setup draft holds its scenario’s place in this list. */
export const SCENARIOS: ReadyScenario[] = [
  FLOOD,
  ORBIT,
  WYRM,
  CAMP,
  ICE,
  TRAIN,
  FIRE,
  PLAGUE,
  FEAST,
  GIANT,
  DAWN,
  DEEP,
];

/** Every ready character under their original name, for the rules and the sample, which know no language. */
export const STOCK_CONCEPTS: Concept[] = SCENARIOS.flatMap(({ cast }) =>
  cast.map((character) => ({ ...character, name: BUILT_IN_TEXTS.get(character.name) ?? '' })),
);
