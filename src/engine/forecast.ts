import { chanceFrom } from './chance';
import { type Actor, type Game, isRefusal, type Refusal, type Typed } from './game';

/** Never a game's own seed, so a forecast gives no roll or card away. */
const NOWHERE = { chance: chanceFrom('forecast'), now: 0 };

/** Runs the real rules on a state made from a view, to tell a screen what a tap would do, or why it would not. */
export function forecast<State, Command extends Typed, Event extends Typed>(
  rules: Game<State, Command, Event>,
  known: State,
  command: Command,
  actor?: Actor,
): { after?: State } & Partial<Refusal> {
  const events = rules.decide(known, command, NOWHERE, actor);
  return isRefusal(events) ? events : { after: events.reduce(rules.evolve, known) };
}
