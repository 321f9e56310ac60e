import type { GameCover } from '../table/kit';

/** The one list of games. */
export const GAMES: readonly GameCover[] = [];
