import type { GameRow } from '../../storage/database';
import { translate } from '../../ui/translate';
import { coverOf } from '../covers';

/** Drops what a searcher may type differently: letter case, accents, punctuation, spaces and invisible marks. */
function loosely(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|[\p{P}\p{Cf}\sʼ`]/gu, '')
    .toLowerCase();
}

/** A game is found if each word of the query is in its name, its game's title or a player's name. */
export function searchFor(query: string): (row: Pick<GameRow, 'game' | 'title' | 'players'>) => boolean {
  const words = query.split(/\s+/).map(loosely).filter(Boolean);
  if (!words.length) return () => true;
  return ({ game, title, players }) => {
    const names = [translate(title), coverOf(game)?.title ?? '', ...players].map(loosely).join(' ');
    return words.every((word) => names.includes(word));
  };
}
