/** With real tokens the app counts nothing after the deal. Its store and pockets stay empty, and no view has them. */

import { type Cue, msg, type Refusal, refuse } from '../../../engine';
import type { Supplies } from './fields';
import type { State } from './state';
import { changeInWords } from './supplies';

/** Above this many players, passing one tablet around is slower than passing tokens. */
export const MOST_WITHOUT_TOKENS = 8;

/** Refuses whatever needs the app to know what the store or a pocket holds. */
export function checkCounted({ options }: Pick<State, 'options'>): Refusal | undefined {
  return options.tokens
    ? refuse('tokens', msg('This game has real tokens. Move them by hand: the app does not count them.'))
    : undefined;
}

/** Tells the room of a change to the store that nothing else on the screen shows. */
export function moveTokens(change: Supplies): Cue {
  const sequel = msg(/* {change} is a list such as "+1 food, −2 ammo". */ 'The store: {change}.', {
    change: changeInWords(change),
  });
  return { banner: { icon: 'hand', words: msg('Move the tokens'), sequel } };
}
