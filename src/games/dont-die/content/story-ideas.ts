import { type Message, msg } from '../../../engine';
import { coreDangers } from '../rules/dangers';
import type { IdeaKind, Scenario } from '../rules/fields';
import { byId, ownerOf } from '../rules/lookup';
import type { State } from '../rules/state';
import { goalsToPursue } from '../rules/terms';
import { NEEDS, OBSTACLES, SCENES, SITUATIONAL_DANGERS, TOOLS, WAYS_OUT } from './ideas';

export const GENERAL_IDEAS: Record<IdeaKind, string[]> = {
  scenes: SCENES,
  needs: NEEDS,
  situational: SITUATIONAL_DANGERS,
  tools: TOOLS,
  waysOut: WAYS_OUT,
  obstacles: OBSTACLES,
};

export const obstacleToGoal = (name: string, goal: string): Message =>
  msg(/* An Obstacle. */ '{name} would have to give up “{goal}”', { name, goal });

function waysOut(goalKind: Scenario['goalKind'], danger: string): Message[] {
  return {
    escape: [
      msg(/* A way out. */ 'A place that “{danger}” cannot reach', { danger }),
      msg(/* A way out. */ 'A hidden route around “{danger}”', { danger }),
    ],
    defeat: [
      msg(/* A way out. */ 'The one weakness of “{danger}”', { danger }),
      msg(/* A way out. */ 'A trap for “{danger}”', { danger }),
    ],
    subvert: [
      msg(/* A way out. */ 'A way to turn “{danger}” to our use', { danger }),
      msg(/* A way out. */ 'Someone who understands “{danger}”', { danger }),
    ],
  }[goalKind];
}

const FROM_DANGER: Record<Exclude<IdeaKind, 'waysOut'>, (danger: string) => Message> = {
  scenes: (danger) => msg(/* Where a scene is set. */ 'Where “{danger}” struck first', { danger }),
  needs: (danger) => msg(/* A Need. It follows “Kit needs to”. */ 'Save someone from “{danger}”', { danger }),
  situational: (danger) => msg(/* A Danger. */ 'Someone fleeing “{danger}”', { danger }),
  tools: (danger) => msg(/* A Tool. */ 'Protection from “{danger}”', { danger }),
  obstacles: (danger) => msg(/* An Obstacle. */ 'It means facing “{danger}”', { danger }),
};

const FROM_GOAL: Partial<Record<IdeaKind, (name: string, goal: string) => Message>> = {
  scenes: (name, goal) => msg(/* Where a scene is set. */ 'Where {name} hopes to “{goal}”', { name, goal }),
  needs: (name, goal) =>
    msg(/* A Need. It follows “Kit needs to”. */ 'Find a clue to {name}’s “{goal}”', { name, goal }),
  obstacles: obstacleToGoal,
};

/** Ideas made from this game's Core Dangers and open Goals. A way out answers the central Danger. */
export function madeIdeas(state: State, kind: IdeaKind): Message[] {
  if (kind === 'waysOut') {
    const central = byId(state.dangers, state.central);
    return central ? waysOut(state.scenario.goalKind, central.name) : [];
  }
  return [
    ...coreDangers(state).map(({ name }) => FROM_DANGER[kind](name)),
    ...goalsToPursue(state).flatMap(({ id, name }) => FROM_GOAL[kind]?.(ownerOf(state, id).name, name) ?? []),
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
