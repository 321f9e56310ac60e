import { listed, type Message, msg } from '../../../../engine';
import { awaitingDanger } from '../../rules/disaster';
import { awaitingCharacter } from '../../rules/lookup';
import type { View } from '../../rules/view';

/** What the story still lacks, while Dangers or characters are being written. */
export function waitingWords(view: View): Message | undefined {
  if (view.owed !== 'disaster' && view.owed !== 'cast') return undefined;
  const awaited = (view.owed === 'cast' ? awaitingCharacter(view) : awaitingDanger(view)).map(({ name }) => name);
  return awaited.length
    ? msg('The story waits for {names}.', { names: listed(awaited, 3) })
    : msg('Agree on the central Danger and the goal.');
}
