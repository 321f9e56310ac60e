import { commandsOf, eventsOf, type PlayingCard, type Reveal } from '../../../engine';
import type { Premise, ReadyCast } from './casting';
import type {
  Card,
  Cause,
  Control,
  Death,
  Departure,
  EndReason,
  Family,
  FateCard,
  Health,
  Motion,
  NoiseId,
  Options,
  Rank,
  Resource,
  Supplies,
  Ties,
  Worth,
} from './fields';
import { FIRST_WORTH } from './first-edition';

export interface Character {
  id: string;
  /** The player's name. */
  name: string;
  /** The character's name, if it has one of its own. */
  alias?: string;
  pronouns?: string;
  traits: string[];
  /** The Prepper has none. */
  family?: string;
  health: Health;
  pocket: Supplies;
  /** Whoever took hold of them. Empty while they are free. */
  heldBy: string[];
  /** A stomach bug: they need 2 food at the next rationing. */
  bug: boolean;
  /** Food of their own that they have eaten since the last rationing. */
  plate: number;
  left?: Departure;
  died?: Death;
  /** An exit or a death that a table ruling cancelled. Ruling them outside or dead again restores it. */
  overruledExit?: Departure;
  overruledDeath?: { died: Death; body: boolean };
  /** Their body is still worth food. */
  body: boolean;
}

export type Phase = 'deal' | 'briefing' | 'day' | 'rations' | 'harm' | 'event' | 'dawn' | 'ending' | 'over';

/** All in milliseconds. */
export interface Clock {
  /** Names one start of one day, so that a pause never lands on another. */
  run: string;
  length: number;
  /** The time left when it was last stopped or set going. */
  left: number;
  /** Absent while it is paused. */
  deadline?: number;
  /** How much of `length` comes from extra minutes that Undo can take back. */
  extra?: number;
}

export interface DrawnCard {
  id: string;
  /** The characters that chance picked for it. */
  lots: string[];
  declined: string[];
}

interface Harmed {
  who: string;
  cause: Cause;
}

export interface Deal {
  food: (PlayingCard | { rank: Rank })[];
  medicine: number;
  /** Only with real tokens, which the room has to lay out. */
  ammo?: number;
}

export interface QueuedNoise {
  who: string;
  day: number;
  noise: NoiseId;
  /** How far into that day it sounds. */
  percent: number;
}

/** Something that was put into a pocket from a phone. */
export interface Gift {
  by: string;
  resource: Resource;
  count: number;
  day: number;
}

/** A vote that is open on the phones. No view has `aye`. */
export interface Poll {
  motion: Motion;
  ballots: Record<string, { aye?: boolean }>;
}

/** What the table has ruled, to end in time. */
interface Landing {
  /** How many days are still to be skipped. */
  skips?: number;
  /** The latest night that followed a skipped day. */
  skippedNight?: string;
  /** The last day is the first to be played to its siren with no skip waiting. */
  last?: 'coming' | 'over';
}

export interface State {
  phase: Phase;
  options: Options;
  /** Our event cards and the playing cards' values, as they were when the game began. */
  pack: Card[];
  worth: Worth;
  premise?: Premise;
  /** The whole of the cast that the families came from, for another table of any size. */
  readyCast?: ReadyCast;
  characters: Character[];
  families: Family[];
  /** The ids of all the families that there had been when one was last removed, so that the rest keep their letters. */
  lettered?: string[];
  prepper: string;
  /** How many players have ever sat down, so that an id is never used twice. */
  seats: number;
  day: number;
  daysPassed: number;
  clock?: Clock;
  /** Identifies the latest night. The day's number cannot, because a ruling may set it back. */
  night?: string;
  deal?: Deal;
  cards: Partial<Record<FateCard, PlayingCard>>;
  turned: FateCard[];
  store: Supplies;
  /** How much of the store's food is marked. */
  marked: number;
  control: Control;
  /** The control that table rulings have replaced, until play changes it. */
  overruledControl?: Control;
  /** The ties as table rulings left them, and as they are once those rulings are reversed. */
  setAside?: { now: Ties; was: Ties };
  deck: { drawn: string[]; skipped: string[]; draws: number; shuffles: number };
  card?: DrawnCard;
  /** The card of the night before the latest morning, which is played out during that day. */
  lastCard?: DrawnCard;
  /** What tonight's rationing came to. */
  supper?: { fed: number; harmed: Harmed[] };
  /** Deaths that the room has yet to confirm. */
  dying: Harmed[];
  /** A shot was fired, and the shooter has yet to make a demand. */
  gunshot?: { by: string; target: string };
  /** Leavers who have yet to see the two cards. */
  atDoor: string[];
  /** Those outside who have asked for the two cards on their own phones. */
  cardsOnPhones?: string[];
  pill?: { rank: Rank; spent: boolean };
  /** A Prepper who was cured or came back to power, and so keeps the right to the pill. */
  pillKeptBy?: string;
  noises?: QueuedNoise[];
  /** How much of its day had been spent when the latest noise sounded. */
  lastNoise?: { run: string; spent: number };
  /** The latest few, by receiver. */
  gifts?: Record<string, Gift[]>;
  poll?: Poll;
  landing?: Landing;
  ended?: EndReason;
}

export const USUAL_OPTIONS: Options = {
  dayMinutes: 7,
  realCards: false,
  tokens: false,
  cardsAtDoor: false,
  closedBooks: false,
  bodies: true,
  leftOut: [],
  ownCards: [],
};

export const INITIAL: State = {
  phase: 'deal',
  options: USUAL_OPTIONS,
  pack: [],
  worth: FIRST_WORTH,
  characters: [],
  families: [],
  prepper: '',
  seats: 0,
  day: 1,
  daysPassed: 0,
  cards: {},
  turned: [],
  store: { food: 0, medicine: 0, ammo: 0 },
  marked: 0,
  control: { by: 'vote' },
  deck: { drawn: [], skipped: [], draws: 0, shuffles: 0 },
  dying: [],
  atDoor: [],
};

export const event = eventsOf<State>();
export const command = commandsOf<State>();

/** What a card's event reveals. A real deck will not give the same card again. */
export const drawnCard = (_: unknown, { options }: State): Reveal => (options.realCards ? 'seen' : 'chance');
