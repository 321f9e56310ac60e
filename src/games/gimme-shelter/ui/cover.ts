import { AudioLines, Siren } from 'lucide-preact';
import { msg } from '../../../engine/message';
import type { GameCover } from '../../../parts/kit';
import { ABOUT } from '../about';

export const gimmeShelter: GameCover = {
  ...ABOUT,
  Icon: Siren,
  tool: { name: msg(/* A screen of buttons that play noises. */ 'Soundboard'), Icon: AudioLines },
  teaches: true,
  load: async () => (await import('./kit')).kit,
};
