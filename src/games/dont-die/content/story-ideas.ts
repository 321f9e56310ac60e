import { byId, filledIn, LIMITS } from '../../../engine';
import { coreDangers } from '../rules/dangers';
import { type IdeaKind, MOST } from '../rules/fields';
import { ownerOf } from '../rules/lookup';
import type { State } from '../rules/state';
import { goalsToPursue } from '../rules/terms';
import { MADE, NEEDS, OBSTACLES, SCENES, SITUATIONAL_DANGERS, TOOLS, WAYS_OUT } from './ideas';

export const GENERAL_IDEAS: Record<IdeaKind, string[]> = {
  scenes: SCENES,
  needs: NEEDS,
  situational: SITUATIONAL_DANGERS,
  tools: TOOLS,
  waysOut: WAYS_OUT,
  obstacles: OBSTACLES,
};

const FROM_DANGER: Record<Exclude<IdeaKind, 'waysOut'>, string> = {
  scenes: MADE.scene,
  needs: MADE.need,
  situational: MADE.danger,
  tools: MADE.tool,
  obstacles: MADE.obstacle,
};

const FROM_GOAL: Partial<Record<IdeaKind, string>> = {
  scenes: MADE.goalScene,
  needs: MADE.goalNeed,
  obstacles: MADE.goalObstacle,
};

/** The idea, unless it is too long to be stored as this kind of thing. */
function made(kind: IdeaKind, id: string | undefined, values: Record<string, string>): string[] {
  const idea = id && filledIn(id, values);
  const longest = kind === 'tools' || kind === 'situational' ? LIMITS.name : MOST.phrase;
  return idea && idea.length <= longest ? [idea] : [];
}

export const obstaclesToGoal = (name: string, goal: string): string[] =>
  made('obstacles', MADE.goalObstacle, { name, goal });

/** Ideas made from this game's Core Dangers and open Goals. A way out answers the central Danger. */
export function madeIdeas(state: State, kind: IdeaKind): string[] {
  if (kind === 'waysOut') {
    const central = byId(state.dangers, state.central);
    return central ? MADE[state.scenario.goalKind].flatMap((id) => made(kind, id, { danger: central.name })) : [];
  }
  return [
    ...coreDangers(state).flatMap(({ name }) => made(kind, FROM_DANGER[kind], { danger: name })),
    ...goalsToPursue(state).flatMap(({ id, name }) =>
      made(kind, FROM_GOAL[kind], { name: ownerOf(state, id).name, goal: name }),
    ),
  ];
}

/** Every text that the story has had so far. */
export function usedTexts({ told = [], dangers, characters, survival }: State): string[] {
  const things = [
    ...dangers,
    ...characters.flatMap(({ assets }) => assets),
    ...survival.flatMap((option) => [option, ...option.obstacles]),
  ];
  return [...told, ...things.map(({ name }) => name)];
}
