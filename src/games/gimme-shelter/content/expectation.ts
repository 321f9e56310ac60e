import { type Message, msg } from '../../../engine';
import FIGURES from './lab-figures.json';

/** The percentage of games with a hungry night and the mean of the first such night, by the number of players. */
const ROWS: Record<string, number[] | undefined> = FIGURES;

/** How the lab's sharing bots fare in a bunker of this size. */
export function expectation(players: number): Message | undefined {
  const [percent, night] = ROWS[players] ?? [];
  if (percent === undefined || night === undefined) return undefined;
  return msg(
    'With the usual cards, bots who share and do not role-play go hungry in about {games, plural, one {# game} other {# games}} out of 10, from around night {night}.',
    { games: Math.round(percent / 10), night },
  );
}
