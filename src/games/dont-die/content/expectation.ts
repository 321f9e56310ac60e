import { type Message, msg } from '../../../engine';
import type { Mode, OptionId } from '../rules/rule-set';
import FIGURES from './lab-figures.json';

/** The percentage of games won and their mean number of Challenges, by mode, players and at most one option. */
const ROWS: Record<string, number[] | undefined> = FIGURES;

/** Never quite 0 or 1, which no option could shift. */
const oddsOf = (percent: number): number => (percent + 1) / (101 - percent);

/**
 * How the lab's typical bots fare at such a table. Each option was measured alone, so several are an estimate: each
 * multiplies the odds of a win, and the length, as it did by itself.
 */
export function expectation(players: number, mode: Mode, options: readonly OptionId[]): Message | undefined {
  const [plainWins, plainLength] = ROWS[`${mode} ${players}`] ?? [];
  if (plainWins === undefined || plainLength === undefined) return undefined;
  let [odds, length] = [oddsOf(plainWins), plainLength];
  for (const option of options) {
    const measured = option === 'open-factions' ? 'secret-factions' : option;
    const [wins = plainWins, challenges = plainLength] = ROWS[`${mode} ${players} ${measured}`] ?? [];
    odds *= oddsOf(wins) / oddsOf(plainWins);
    length *= challenges / plainLength;
  }
  const values = { wins: Math.min(9, Math.round((10 * odds) / (1 + odds))), count: Math.round(length) };
  return values.wins
    ? msg(
        'Bots, who do not role-play, win about {wins} in 10 such games, which last some {count, plural, other {# Challenges}}.',
        values,
      )
    : msg(
        'Bots, who do not role-play, hardly ever win such games, which last some {count, plural, other {# Challenges}}.',
        values,
      );
}
