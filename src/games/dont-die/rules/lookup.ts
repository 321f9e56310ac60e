import { byId, msg, type Phrase, required } from '../../../engine';
import type { Asset, Challenge, Character, Danger, Obstacle, Player, State, SurvivalOption } from './state';

/** The sheet that an Asset or a Goal's Obstacle is on, or the Survival Option of any other Obstacle. */
export function parentId(id: string): string {
  const dot = id.indexOf('.');
  return dot < 0 ? id : id.slice(0, dot);
}

export const playerOf = (state: State, id: string): Player => required(byId(state.players, id), 'a player');
export const characterOf = (state: State, id: string): Character => required(byId(state.characters, id), 'a character');
export const dangerOf = (state: State, id: string): Danger => required(byId(state.dangers, id), 'a Danger');
export const ownerOf = (state: State, asset: string): Character => characterOf(state, parentId(asset));
export const assetOf = (state: State, id: string): Asset => required(byId(ownerOf(state, id).assets, id), 'an Asset');
export const challengeOf = (state: State): Challenge => required(state.challenge, 'a Challenge');

export function optionOf(state: State, id: string): SurvivalOption {
  return required(byId(state.survival, id), 'a Survival Option');
}

export function obstacleOf(state: State, id: string): Obstacle {
  return required(findObstacle(state, id), 'an Obstacle');
}

export function findAsset(state: State, id: string): Asset | undefined {
  return byId(byId(state.characters, parentId(id))?.assets ?? [], id);
}

export function findObstacle(state: State, id: string): Obstacle | undefined {
  const parent = byId(state.survival, parentId(id)) ?? byId(state.characters, parentId(id));
  return byId(parent?.obstacles ?? [], id);
}

export const living = (state: State): Character[] => state.characters.filter((character) => !character.fate);
export const present = (state: State): Player[] => state.players.filter((player) => !player.left);

/** The players who have yet to bring their first character. */
export function awaitingCharacter(state: State): Player[] {
  return present(state).filter(({ id }) => !state.characters.some(({ player }) => player === id));
}

/** For `apply`: throws unless `find` knows each id that is given. */
export function assertExists(
  state: State,
  find: (state: State, id: string) => unknown,
  ...ids: (string | undefined)[]
): void {
  for (const id of ids) if (id) find(state, id);
}

export function casualties(state: State): Character[] {
  return state.characters.filter(({ fate }) => fate && fate.cause !== 'left');
}

/** Everyone at the table but this character's player, starting with the next seat. */
export function othersThan(state: State, character: Character): Player[] {
  const seat = state.players.findIndex((player) => player.id === character.player);
  return [...state.players.slice(seat + 1), ...state.players.slice(0, seat)].filter((player) => !player.left);
}

/** A new sheet holds the best Asset, then the first Goal. */
export const firstGoalOf = (character: Character): Asset => required(character.assets[1], 'a first Goal');

/** The name of a player, a character, a Danger or an Asset. */
export function nameOf(state: State, id: string): string {
  return byId(state.players, id)?.name ?? threatName(state, id);
}

export function threatName(state: State, id: string): string {
  return required(byId(state.dangers, id) ?? byId(state.characters, id) ?? findAsset(state, id), 'a Danger').name;
}

/** Typing is optional, so an Obstacle or an Option may have no name of its own. */
export function obstacleName(state: State, { id, name, by }: Obstacle): Phrase {
  const owner = byId(state.characters, parentId(id));
  if (owner) return name || msg('Obstacle {number} to {name}’s Goal', { number: Number(id.at(-1)), name: owner.name });
  return (
    name ||
    (by
      ? msg('The Obstacle from {name}', { name: playerOf(state, by).name })
      : msg('Obstacle {number}', { number: Number(id.split('.')[1]) }))
  );
}

export const optionName = ({ id, name }: SurvivalOption): Phrase =>
  name || msg('Survival Option {number}', { number: Number(id.slice(1)) });

/** What an Obstacle stands in the way of: a Survival Option, or a first Goal. */
export function obstructedName(state: State, { id }: Obstacle): Phrase {
  const owner = byId(state.characters, parentId(id));
  if (!owner) return optionName(optionOf(state, parentId(id)));
  return msg('{name}’s Goal: {goal}', { name: owner.name, goal: firstGoalOf(owner).name });
}
