import { type Message, msg, type Phrase } from '../../../../engine';
import { nameOf } from '../../rules/lookup';
import type { Challenge, State } from '../../rules/state';

/** What a Challenge is for. It is called an Obstacle when it is one. */
export function needLine(need: Phrase, obstacle: string | undefined): Message {
  return obstacle ? msg('Obstacle: {need}', { need }) : msg('Need: {need}', { need });
}

export function heroLine(state: State, { by, face }: NonNullable<Challenge['hero']>): Message {
  const name = nameOf(state, by);
  return face
    ? msg('{name}’s Hero die: {count, plural, one {# score} other {# scores}}', { name, count: face })
    : msg('{name}’s Hero die, given unrolled', { name });
}
