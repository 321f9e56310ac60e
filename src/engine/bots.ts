import type { Draws } from './chance';
import type { Game, Typed } from './game';
import type { Message } from './message';

/** What a table of bots plays. Each id is a key of the `LabKit` table of that name. */
export interface Setting {
  players: number;
  style: string;
  /** Missing for a game without modes. */
  mode?: string;
  options: string[];
  /** Only those that differ from the rules as written. */
  dials: Record<string, number>;
}

/** All that bots are given. They never see the state, or the seed of its dice and cards. */
export interface BotTable<View> {
  /** What the whole room knows. */
  view: View;
  /** Lets one player look in private. The table learns only what that player then says or does. */
  ask<Answer>(player: string, answer: (own: View) => Answer): Answer;
}

/** The table's next move, which the rules must accept, or nothing once the game is over. */
export type Bots<Command, View> = (table: BotTable<View>) => Command | undefined;

/** A whole number that each game yields. */
export interface Measure {
  name: Message;
  /** From 0 to 100. Something that either happens or does not is 100 or 0, so that its mean is its rate. */
  percent?: boolean;
  /** Whether its spread is worth a chart. */
  charted?: boolean;
}

export interface Outcome {
  ending: string;
  /** A measure is left out where it does not apply, such as the first death of a game without one. */
  measures: { length: number } & Record<string, number | undefined>;
}

/** All that the lab needs of one game. Its first style and its first mode are the usual ones. */
export interface LabKit<State = unknown, Command extends Typed = Typed, Event extends Typed = Typed, View = unknown> {
  id: string;
  rules: Game<State, Command, Event, View>;
  players: { fewest: number; most: number; usual: number };
  styles: Record<string, { name: Message; about: Message }>;
  modes: Record<string, Message>;
  /** Switching one on switches off the one that it `excludes`. */
  options: Record<string, { name: Message; excludes?: string }>;
  /** Numbers of the rules that a designer may change, in the lab alone. */
  dials: Record<string, { name: Message; min: number; max: number; written(setting: Setting): number }>;
  endings: Record<string, Message>;
  measures: Record<string, Measure>;
  /** The ending or the measure by which two settings are compared. */
  headline: string;
  opening(setting: Setting): Command;
  /** Writes the dials into an event of the opening. No command can, so they never reach a real game. */
  turnDials?(event: Event, dials: Setting['dials']): Event;
  bots(setting: Setting, random: Draws): Bots<Command, View>;
  outcome(view: View, events: readonly Event[]): Outcome;
  /** What the line in the game's setup is made from: these figures, for each of these settings by its key. */
  setupLine: { settings: Record<string, Setting>; figures: string[] };
}

/** The lab handles every game alike, so a kit gives up its own types here, once they have been checked. */
export function defineLabKit<State, Command extends Typed, Event extends Typed, View>(
  kit: LabKit<State, Command, Event, View>,
): LabKit {
  return kit as unknown as LabKit;
}

export const BOT_NAMES =
  'Ada Bo Cy Dee Elif Farid Gwen Hugo Imani Jun Kit Lena Mara Nils Oona Pia Quinn Rosa Sami Theo'.split(' ');

export const happens = (random: Draws, percent: number): boolean => random.die(100) <= percent;
