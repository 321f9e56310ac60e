import { type Message, msg } from '../../../engine';
import type { NoiseId } from '../rules/fields';

/** What the room reads as a noise sounds. A caption says no more than an ear would. */
export const CAPTIONS: Record<NoiseId, Message> = {
  knocking: msg(/* The caption of a noise outside. */ 'Knocking on the door'),
  rumble: msg(/* The caption of a noise outside. */ 'A long, low rumble'),
  rotors: msg(/* The caption of a noise outside. */ 'Rotors pass overhead'),
  footsteps: msg(/* The caption of a noise outside. */ 'Footsteps, just outside'),
  wind: msg(/* The caption of a noise outside. */ 'The wind rises'),
  radio: msg(/* The caption of a noise outside. */ 'Static, and faint beeps'),
  ticking: msg(/* The caption of a noise outside. */ 'Fast, uneven ticking'),
  engine: msg(/* The caption of a noise outside. */ 'A heavy vehicle stops'),
  howl: msg(/* The caption of a noise outside. */ 'Something howls, twice'),
  megaphone: msg(/* The caption of a noise outside. */ 'A loud, muffled voice'),
  patter: msg(/* The caption of a noise outside. */ 'Pattering on the roof'),
  crows: msg(/* The caption of a noise outside. */ 'Crows, close by'),
};
