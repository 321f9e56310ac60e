import type { Phrase } from '../../engine/message';

/** One way to bring the end nearer. */
export interface Way<Command> {
  id: string;
  name: Phrase;
  detail: Phrase;
  /** Why it cannot be taken now. */
  blocked?: Phrase;
  /** A number that the table may change first. */
  amount?: { label: Phrase; min: number; max: number; suggested: number };
  commands(amount: number): Command[];
}

/** A game's part in keeping to the slot. It is given the room's view, so what it offers can tell no secret. */
export interface Landing<Command, View> {
  /** How the game stands against the time, and what to bear in mind. */
  advice(view: View, minutesLeft: number): Phrase;
  ways(view: View, minutesLeft: number): Way<Command>[];
}
