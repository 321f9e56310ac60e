import type { Draws, Refusal } from '../../../engine';
import type { BotTable } from '../../../engine/bots';
import { playerOf } from '../rules/lookup';
import type { View } from '../rules/view';
import type { Style } from './styles';

/** What the bots choose a move from. */
export interface Table extends BotTable<View> {
  style: Style;
  random: Draws;
}

export const idsOf = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);

/** Each player knows their own side, and the table sees it only in what they do. */
export function isAntagonist({ view, ask }: Table, player: string): boolean {
  if (!view.ruleSet.factions) return false;
  return ask(player, (own) => playerOf(own, player).side === 'antagonist');
}

/** The first idea that the rules allow, from the one at `start`. It draws nothing, so that words never sway a game. */
export function freeName(
  ideas: readonly string[],
  start: number,
  check: (name: string) => Refusal | undefined,
): string {
  for (let at = start; ; at++) {
    const name = ideas[at] ?? `#${at + 1}`;
    if (!check(name)) return name;
  }
}
