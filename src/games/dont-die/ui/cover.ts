import { Dices } from 'lucide-preact';
import type { GameCover } from '../../../parts/kit';
import { ABOUT } from '../about';

export const dontDie: GameCover = {
  ...ABOUT,
  Icon: Dices,
  teaches: true,
  load: async () => (await import('./kit')).kit,
};
