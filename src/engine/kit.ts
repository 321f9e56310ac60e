import type { Game, Typed } from './game';
import type { Phrase } from './message';
import type { PackFormat } from './pack';
import type { Playthrough } from './playthrough';
import type { RosterRules, Seated } from './roster';

/** Something that a group writes for itself and keeps from one game to the next, such as a card. */
export interface CustomItem {
  id: string;
}

/** The part of a game's kit that needs no screen. It is all that the host knows of a game. */
export interface HeadlessKit<
  State = unknown,
  Command extends Typed = Typed,
  Event extends Typed = Typed,
  View = unknown,
> {
  rules: Game<State, Command, Event, View>;
  /** A game in mid-play. Its last entry is at `now` or earlier. */
  sample(now: number): Playthrough<State, Command, Event, View>;
  /** What begins a new game with the same people and options. */
  again(state: State): Command | Command[];
  /** "Same game, new table": what begins a game with the same story and options for other people. */
  newTable?: { roster: RosterRules; hint: Phrase; open(state: State, names: string[]): Command | Command[] };
  /** Who may have a phone, from the room's view. Each id is a `Viewer`'s `player`. A seat that goes loses its phone. */
  seats(view: View): readonly Seated[];
  /** What the stop button can do in this game. */
  stop: {
    pause?(view: View): Command | undefined;
    resume?(view: View): Command | undefined;
    /** A way past whatever is on the table now, at no cost. */
    skip?(view: View): { what: Phrase; command: Command } | undefined;
  };
  packs?: PackFormat;
}
