import type { GameRow } from '../../storage/database';
import { matcherFor } from '../../ui/matcher';
import { translate } from '../../ui/translate';
import { coverOf } from '../covers';

/** A game is found if each word of the query is in its name, its game's title or a player's name. */
export function searchFor(query: string): (row: Pick<GameRow, 'game' | 'title' | 'players'>) => boolean {
  if (!query) return () => true;
  const matches = matcherFor(query);
  return ({ game, title, players }) => matches([translate(title), coverOf(game)?.title ?? '', ...players]);
}
