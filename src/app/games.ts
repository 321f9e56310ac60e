import { dontDie } from '../games/dont-die/ui/cover';
import { gimmeShelter } from '../games/gimme-shelter/ui/cover';
import type { GameCover } from '../table/kit';

/** The one list of games. */
export const GAMES: readonly GameCover[] = [dontDie, gimmeShelter];
