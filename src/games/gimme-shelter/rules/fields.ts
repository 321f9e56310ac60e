import * as v from 'valibot';
import { Id, LIMITS, listOf, RANKS, rosterRules, SUITS, Text, whole } from '../../../engine';

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 20;
export const ROSTER = rosterRules(FEWEST_PLAYERS, MOST_PLAYERS);
export const LONGEST_DAY = 30;
export const MOST_DAYS = 999;
export const MOST_SUPPLY = 9999;
export const MOST_OWN_CARDS = 60;
/** In one game: the group's own, and those of every pack. */
export const MOST_ADDED_CARDS = 300;
export const MOST_CARD_CHANGE = 20;
export const CARD_TEXT = 400;
export const CARD_PROMPT = 200;
/** For a list in a command that the rules cut down or refuse with a better reason. */
export const LONGEST_LIST = 1000;
export const RESOURCES = ['food', 'medicine', 'ammo'] as const;

/** The commonest fields of a command or an event. */
export const NO_FIELDS = {};
export const WHO = { who: Id };

export const Name = v.pipe(v.string(), v.minLength(1), v.maxLength(LIMITS.name));
export const People = listOf(Id, MOST_PLAYERS);
export const Day = whole(1, MOST_DAYS);
export const DayMinutes = whole(1, LONGEST_DAY);
export const Amount = whole(0, MOST_SUPPLY);

export const Resource = v.picklist(RESOURCES);
export type Resource = v.InferOutput<typeof Resource>;
export type Supplies = Record<Resource, number>;

export function suppliesBetween(min: number, max: number): v.GenericSchema<Supplies> {
  return v.object({ food: whole(min, max), medicine: whole(min, max), ammo: whole(min, max) });
}
export const Change = suppliesBetween(-MOST_SUPPLY, MOST_SUPPLY);

export const Rank = v.picklist([...RANKS, 'joker']);
export type Rank = v.InferOutput<typeof Rank>;
export const SuitedCard = v.object({ rank: v.picklist(RANKS), suit: v.picklist(SUITS) });
export const AnyCard = v.union([SuitedCard, v.object({ rank: Rank })]);

export const FateCard = v.picklist(['duration', 'disaster']);
export type FateCard = v.InferOutput<typeof FateCard>;

export const Health = v.picklist(['well', 'unwell', 'dead']);
export type Health = v.InferOutput<typeof Health>;

export const Cause = v.picklist(['hunger', 'marked', 'shot', 'accident', 'ruling', 'event']);
export type Cause = v.InferOutput<typeof Cause>;

export const Exit = v.picklist(['left', 'exiled', 'forced', 'ruling']);
export type Exit = v.InferOutput<typeof Exit>;

/** A day, or the night after it: by night, that day counts as passed. */
export const Moment = v.object({ day: Day, daysPassed: whole(0, MOST_DAYS) });
export type Moment = v.InferOutput<typeof Moment>;

export const Departure = v.object({ ...Moment.entries, how: Exit });
export type Departure = v.InferOutput<typeof Departure>;

export const Death = v.object({ ...Moment.entries, cause: Cause });
export type Death = v.InferOutput<typeof Death>;

/** Without `who`, the majority has the store. */
export const Control = v.object({ by: v.picklist(['prepper', 'vote', 'force', 'ruling']), who: v.optional(Id) });
export type Control = v.InferOutput<typeof Control>;

export const Motion = v.variant('kind', [
  v.object({ kind: v.literal('share') }),
  v.object({ kind: v.picklist(['elect', 'exile']), who: Id }),
  v.object({ kind: v.literal('other'), question: Text }),
]);
export type Motion = v.InferOutput<typeof Motion>;

/** The facts that depend on people's health and place, which a table ruling can make impossible. */
export const Ties = v.object({
  control: Control,
  holds: listOf(v.object({ who: Id, by: People }), MOST_PLAYERS),
  dying: listOf(v.object({ who: Id, cause: Cause }), MOST_PLAYERS),
  gunshot: v.optional(v.object({ by: Id, target: Id })),
  atDoor: People,
  marked: Amount,
  dates: listOf(v.object({ who: Id, left: v.optional(Departure), died: v.optional(Death) }), MOST_PLAYERS),
});
export type Ties = v.InferOutput<typeof Ties>;

export const EndReason = v.picklist(['no-guests', 'nobody-well', 'agreed', 'last-day']);
export type EndReason = v.InferOutput<typeof EndReason>;

export const NoiseId = v.picklist([
  ...(['knocking', 'rumble', 'rotors', 'footsteps', 'wind', 'radio'] as const),
  ...(['ticking', 'engine', 'howl', 'megaphone', 'patter', 'crows'] as const),
]);
export type NoiseId = v.InferOutput<typeof NoiseId>;

export const Family = v.object({ id: Id, label: v.optional(Text), relationship: Text, tie: Text, attitude: Text });
export type Family = v.InferOutput<typeof Family>;

const CardChange = suppliesBetween(-MOST_CARD_CHANGE, MOST_CARD_CHANGE);

/** An event card as a game carries it: an id, and any mix of effects. */
export const Card = v.object({
  id: Id,
  change: CardChange,
  /** How much of the food that it brings is marked. */
  marked: v.optional(whole(0, MOST_CARD_CHANGE)),
  /** The change instead, if someone spends 1 ammo. */
  ifShot: v.optional(CardChange),
  /** Whom chance picks among those inside. Either of a pair may decline. */
  fallsOn: v.optional(v.picklist(['one', 'pair', 'half'])),
  /** Those picked are harmed, by this cause. `event` suits any card. */
  harm: v.optional(Cause),
  /** Those picked need 2 food at the next rationing. */
  doubleRations: v.optional(v.boolean()),
});
export type Card = v.InferOutput<typeof Card>;

/** What each playing card counts for: in food, in days, and as the poison pill. */
export const Worth = v.object(v.entriesFromList(Rank.options, whole(0, 10)));
export type Worth = v.InferOutput<typeof Worth>;

/** A card that carries its own face. */
export const OwnCard = v.object({
  ...Card.entries,
  title: Name,
  text: v.pipe(v.string(), v.maxLength(CARD_TEXT)),
  prompt: v.optional(v.pipe(v.string(), v.maxLength(CARD_PROMPT))),
  quarry: v.optional(v.pipe(v.string(), v.maxLength(LIMITS.name))),
});
export type OwnCard = v.InferOutput<typeof OwnCard>;

export const Options = v.object({
  dayMinutes: DayMinutes,
  realCards: v.boolean(),
  /** Supplies are things in the room. The app knows no count after the deal, and keeps no pockets. */
  tokens: v.optional(v.boolean(), false),
  /** Disaster and Duration are real cards outside the room, even where the app deals the rest. */
  cardsAtDoor: v.optional(v.boolean(), false),
  closedBooks: v.boolean(),
  bodies: v.boolean(),
  leftOut: listOf(Id, 64),
  ownCards: listOf(OwnCard, MOST_ADDED_CARDS),
});
export type Options = v.InferOutput<typeof Options>;

/** Whether Disaster and Duration lie outside the room, unknown to the app until they are entered at the end. */
export function fateCardsAreReal({ realCards, cardsAtDoor }: Options): boolean {
  return realCards || cardsAtDoor;
}
