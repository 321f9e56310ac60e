import type { Draft } from '../../../../client/draft';
import { FreeText, listed, type Message, msg } from '../../../../engine';
import { awaitingDanger } from '../../rules/disaster';
import { awaitingCharacter } from '../../rules/lookup';
import type { View } from '../../rules/view';
import type { GameTable } from '../at-table';

/** What the story still lacks, while Dangers or characters are being written. */
export function waitingWords(view: View): Message | undefined {
  if (view.owed !== 'disaster' && view.owed !== 'cast') return undefined;
  const awaited = (view.owed === 'cast' ? awaitingCharacter(view) : awaitingDanger(view)).map(({ name }) => name);
  return awaited.length
    ? msg('The story waits for {names}.', { names: listed(awaited, 3) })
    : msg('Agree on the central Danger and the goal.');
}

/** The Core Danger that the story waits for from this player, as typed so far. */
export function dangerDraft(table: GameTable, player: string): Draft<{ name: string }> {
  return table.draft({ key: `danger/${player}`, moment: 0, fields: { name: FreeText }, initial: { name: '' } });
}
