import { type Message, msg, type Phrase } from '../../../../engine';

/** What a Challenge is for. It is called an Obstacle when it is one. */
export function needLine(need: Phrase, obstacle: string | undefined): Message {
  return obstacle ? msg('Obstacle: {need}', { need }) : msg('Need: {need}', { need });
}
