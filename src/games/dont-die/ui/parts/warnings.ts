import { type Message, msg } from '../../../../engine';
import { translate } from '../../../../ui';
import { afterCommand, type Outlook, outlookOf } from '../../rules/forecast';
import type { Command } from '../../rules/game';
import type { View } from '../../rules/view';
import type { Closable } from '../at-table';

const WARNINGS: Partial<Record<NonNullable<Outlook>, Message>> = {
  point: msg('This brings on a Tension Point.'),
  doom: msg('Tension can rise no further, so this brings Doom: the game is lost.'),
  'all-dead': msg('This leaves nobody to survive: the game is lost.'),
};

/** What a command would bring on that its own button does not say. */
export function warningFor(view: View, command: Command): Message | undefined {
  const after = afterCommand(view, command);
  if (!after) return undefined;
  const [was, will] = [outlookOf(view), outlookOf(after)];
  if (will === 'all-dead' && was === 'won')
    return msg('The way out would then cost every life left: the win becomes a loss.');
  const worse = will && will !== was && !(will === 'point' && was) ? WARNINGS[will] : undefined;
  return (
    worse ?? (view.challenge && !after.challenge ? msg('This takes the roll off the table, unsettled.') : undefined)
  );
}

/** The props of a `CommandDialog` or a `Ruling` that sends this command, and warns of what it would bring on. */
export function sending(
  { table, onClose }: Closable,
  command: Command,
): Closable & { commands: Command; warning?: string } {
  return { table, onClose, commands: command, warning: translate(warningFor(table.view.value, command)) };
}

/** What running out of minutes means, in a few words. */
export const CLOCK_ENDS: Partial<Record<NonNullable<Outlook>, Message>> = {
  point: msg('A Tension Point!'),
  doom: msg('Doom!'),
};
