import type { Tile } from '../../../../parts/picks';
import { t } from '../../../../ui';
import { playerOf } from '../../rules/lookup';
import type { Character, Player } from '../../rules/state';
import type { View } from '../../rules/view';

// Strangers know each other by one name or the other, so whoever can be picked shows both.

export function characterTile(view: View, { id, name, player }: Character): Tile {
  return { id, name, alias: playerOf(view, player).name };
}

export function bothNames(view: View, { name, player }: Character): string {
  return t(/* A character, and their player. */ '{name} ({player})', { name, player: playerOf(view, player).name });
}

function playerTile(view: View, { id, name }: Player): Tile {
  const played = view.characters.filter(({ player }) => player === id);
  const character = played.find(({ fate }) => !fate) ?? played.at(-1);
  const alias = character?.fate
    ? t(/* Under a player’s name: their dead character. */ 'was {name}', { name: character.name })
    : character?.name;
  return { id, name, alias };
}

export const playerTiles = (view: View, players: readonly Player[]): Tile[] =>
  players.map((player) => playerTile(view, player));
