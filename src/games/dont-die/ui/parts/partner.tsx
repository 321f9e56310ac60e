import type { VNode } from 'preact';
import type { Tile } from '../../../../parts/picks';
import { byId, playerOf } from '../../rules/lookup';
import type { Character, Player, State } from '../../rules/state';

/** The name of a character's player, or of a player's latest character. A button goes by its first name alone. */
export function Partner({ state, id }: { state: State; id: string }): VNode {
  const character = byId(state.characters, id);
  const partner = character
    ? playerOf(state, character.player)
    : state.characters.filter(({ player }) => player === id).at(-1);
  return (
    <bdi class="dd-partner" aria-hidden="true">
      {partner?.name}
    </bdi>
  );
}

/** Characters or players to pick from. The table knows each by two names, so both are shown. */
export function peopleTiles(state: State, people: readonly (Character | Player)[]): Tile[] {
  return people.map(({ id, name }) => ({ id, name, detail: <Partner state={state} id={id} /> }));
}
