import { createContext } from 'preact';
import type { Typed } from '../engine/game';
import { type Message, msg, type Phrase } from '../engine/message';
import type { Playtest } from '../engine/playtest';

/** A cell is not yet worded, so that names can be taken out of what was typed, and out of nothing else. */
export type Cell = Phrase | number | Date;

export interface ReportTable {
  title: Message;
  /** How to read it. */
  about?: Message;
  columns: Message[];
  /** A row that is about one game begins with that game's number. */
  rows: Cell[][];
}

export interface ReportedGame<Event = Typed, View = unknown> extends Playtest<Event, View> {
  /** Its number in the report, from 1. */
  number: number;
}

export const GAME_NUMBER = msg(/* Heads a column: a game’s number in a report. */ 'Game no.');

/** A question for the table once the game is over. Saves hold its id and those of its choices, so none may change. */
export interface Question<View = unknown> {
  id: string;
  asks: Message;
  choices: Record<string, Message>;
  /** Without it, every table is asked. */
  applies?(view: View): boolean;
}

/** A game's part of the playtest report. The app adds the players, the duration, the answers and the notes. */
export interface Reporter<Event = Typed, View = unknown> {
  options(view: View): Phrase[];
  /** Asked only of a finished game. */
  ending(view: View): Phrase;
  tables(games: ReportedGame<Event, View>[]): ReportTable[];
  isRuling(event: Event): boolean;
  /** What the table skipped, and so wants out of any record. */
  skipped?(game: Playtest<Event, View>): ReadonlySet<Event>;
  debrief?: Question<View>[];
}

/** Opens the debrief. There is none where answers would not be kept, as in replay or a lesson. */
export const OpenDebrief = createContext<(() => void) | undefined>(undefined);

export function countOf<Item>(items: readonly Item[], counts: (item: Item) => unknown): number {
  return items.filter(counts).length;
}
