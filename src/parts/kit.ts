import type { ReadonlySignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import type { Table } from '../client/table';
import type { Refusal, Typed } from '../engine/game';
import type { CustomItem, HeadlessKit } from '../engine/kit';
import type { Lesson } from '../engine/lesson';
import type { Phrase } from '../engine/message';
import type { OfferedPack, Pack } from '../engine/pack';
import type { Glossary, Topic } from '../engine/reference';
import type { Story } from '../engine/story';
import type { Voice } from '../platform/sound';
import type { PackKit } from './packs/pack-kit';
import type { Reporter } from './report';
import type { Landing } from './slot/landing';

export type Icon = ComponentType<{ class?: string }>;

/** The little that the home screen needs of a game. Everything else is in its kit, which loads later. */
export interface GameCover {
  /** The `game` of its save files, and the value of `data-game` on the page. */
  id: string;
  title: string;
  pitch: Phrase;
  authors: Phrase;
  players: Phrase;
  /** Its hazard colour, and a darker one that can be read on paper. */
  accent: { bright: string; deep: string };
  Icon: Icon;
  /** A screen that opens from home without a game. The kit's `Tool` draws it. */
  tool?: { name: Phrase; Icon: Icon };
  /** Whether its kit has a `lesson`, which home then offers. */
  teaches?: boolean;
  load(): Promise<GameKit>;
}

/** What a group has written for one game. Every tab shares it, and backups carry it. */
export interface CustomContent<Item extends CustomItem> {
  items: ReadonlySignal<Item[]>;
  /** Changes what is stored at this moment. If storage does not take it, nothing changes, and the answer says why. */
  change(edit: (items: Item[]) => Item[]): Promise<Phrase | undefined>;
}

export interface SetupProps<Command> {
  /** This game's packs: the device's own, last changed first, and then the built-in ones. It follows every tab. */
  packs<Content>(): ReadonlySignal<OfferedPack<Content>[]>;
  customContent<Item extends CustomItem>(): CustomContent<Item>;
  /** The game's id, which its `setupDraft`s are kept under. */
  game: string;
  /** The names of the people in earlier games, newest first. */
  earlierGroups: readonly string[][];
  /** What would begin this group's latest game again. Empty if they have played only other games. */
  earlierGame(group: readonly string[]): Promise<Command[]>;
  /** Begins the game with its first entry, and clears its `setupDraft`s. A refusal is the caller’s to show. */
  start(commands: Command | Command[]): Promise<Refusal | undefined>;
}

export interface TableProps<Command extends Typed, View> {
  table: Table<Command, View>;
}

export interface PhoneProps<Command extends Typed, View> extends TableProps<Command, View> {
  /** The id of the player whose view the table holds. */
  player: string;
}

export interface Figure {
  title: string;
  /** What the drawing shows, in sentences. */
  description: string;
  /** An `<svg>` that is styled by attributes alone, dark on light, so that it can stand in any file. */
  drawing: VNode;
  /** The figures behind a chart; the first row is the headings. */
  rows?: (string | number)[][];
}

/** A game's part of its chronicle. The app adds the story, from the history. */
export interface Chronicle {
  headline: string;
  summary: string;
  cast: { name: string; role: string; fate: string; survived: boolean }[];
  figures: Figure[];
  /** Whether the story is better without this event, such as one that only repeats its chapter's heading. */
  omits?(event: Typed): boolean;
}

/** Pages to print. Each component draws one or more `PrintPage`s. */
export type PrintSheet<View> = { id: string; title: Phrase; hint: Phrase } & (
  | { Blank: ComponentType<{ customItems: CustomItem[] }> }
  | { FromGame: ComponentType<{ view: View }> }
  | PackSheet<never>
);

/** Pages that are filled from a pack or a setup, before anyone is cast. */
export interface PackSheet<Content> {
  /** Whether there is anything to print. */
  suits(content: Content): boolean;
  FromPack(props: { pack: Pack<Content> }): VNode;
}

/** Everything that the app needs to run a game. */
export interface GameKit<State = unknown, Command extends Typed = Typed, Event extends Typed = Typed, View = unknown>
  extends HeadlessKit<State, Command, Event, View> {
  Setup: ComponentType<SetupProps<Command>>;
  /** The setup that is under way. */
  planned?: {
    /** Makes it start from this pack. */
    take(pack: Pack): void;
    /** What it holds so far, for printing and for its content notes. */
    asPack(): Pack;
  };
  /** The drafts, by key, that a game starts with when it comes from `Setup`, and not from a file or a sample. */
  firstDrafts?: Record<string, object>;
  /** The game as it stands. Replay draws it too, with a table that takes no commands. */
  Screen: ComponentType<TableProps<Command, View>>;
  /** One player's own screen, from 360 px wide. Wrap a large one in `lazyScreen`. */
  Phone: ComponentType<PhoneProps<Command, View>>;
  /** The room's view on a TV, at 1920×1080. Its table takes no commands. */
  Display: ComponentType<TableProps<Command, View>>;
  /** What the rules' cues name. */
  sounds?: Record<string, Voice>;
  /** The alarm that the room must hear, for the device check to try. */
  siren?: { voice: Voice; seconds: number };
  icons?: Record<string, Icon>;
  /** For an effect that outlasts its cue, such as a siren. It runs while the game can be played, during replay too. */
  LiveEffects?: ComponentType<TableProps<Command, View>>;
  /** What must stay in sight in the heading of every dialog. */
  DialogStatus?: ComponentType<TableProps<Command, View>>;
  /** The game's own lines in the menu, table rulings first. Each draws a dialog. */
  menu: { name: Phrase; Icon: Icon; Dialog: ComponentType<TableProps<Command, View> & { onClose(): void }> }[];
  /** What is half set up outside the log. Stop offers to discard it where `stop.skip` has no command. */
  halfSet?(table: Table<Command, View>): { what: Phrase; discard(): unknown } | undefined;
  /** Its ways to end in time when the slot runs short. */
  landing?: Landing<Command, View>;
  Tool?: ComponentType;
  /** The scripted game behind "Learn to play". */
  lesson?: Lesson<Command, View>;
  /** Drawn above the screen, for a table that gets a coach. */
  Coach?: ComponentType<TableProps<Command, View>>;
  /** The game's own switches on the settings screen. */
  Settings?: ComponentType;
  contentNotes: Phrase[];
  /** The content notes that came with a game's packs. */
  packNotes?(view: View): string[] | undefined;
  reference: {
    topics: Topic[];
    glossary?: Glossary;
    original: Phrase;
    setupTopic: string;
    toolTopic?: string;
    topicFor(view: View): string;
  };
  chronicle(story: Story<Event, View>): Chronicle;
  report?: Reporter<Event, View>;
  printSheets: PrintSheet<View>[];
  /** Made with `definePacks`. */
  packs?: PackKit;
}

/** The app handles every game alike, so a kit gives up its own types here, once they have been checked. */
export function defineKit<State, Command extends Typed, Event extends Typed, View>(
  kit: GameKit<State, Command, Event, View>,
): GameKit {
  return kit as unknown as GameKit;
}
