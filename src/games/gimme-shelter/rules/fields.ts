import * as v from 'valibot';
import { RANKS, SUITS } from '../../../engine/cards';
import { Id, listOf, Text, whole } from '../../../engine/fields';
import { LIMITS } from '../../../engine/limits';

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 20;
export const LONGEST_DAY = 30;
export const MOST_DAYS = 999;
const MOST_SUPPLY = 9999;
export const MOST_OWN_CARDS = 60;
export const MOST_CARD_CHANGE = 20;
export const CARD_TEXT = 400;
export const RESOURCES = ['food', 'medicine', 'ammo'] as const;

export const Name = v.pipe(v.string(), v.minLength(1), v.maxLength(LIMITS.name));
export const People = listOf(Id, MOST_PLAYERS);
export const Day = whole(1, MOST_DAYS);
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

export const FateCard = v.picklist(['duration', 'disaster']);
export type FateCard = v.InferOutput<typeof FateCard>;

export const Health = v.picklist(['well', 'unwell', 'dead']);
export type Health = v.InferOutput<typeof Health>;

export const Cause = v.picklist(['hunger', 'marked', 'shot', 'accident', 'ruling']);
export type Cause = v.InferOutput<typeof Cause>;

export const Exit = v.picklist(['left', 'exiled', 'forced', 'ruling']);
export type Exit = v.InferOutput<typeof Exit>;

export const EndReason = v.picklist(['no-guests', 'nobody-well', 'agreed']);
export type EndReason = v.InferOutput<typeof EndReason>;

export const Family = v.object({ id: Id, relationship: Text, tie: Text, attitude: Text });
export type Family = v.InferOutput<typeof Family>;

export const OwnCard = v.object({
  id: Id,
  title: Name,
  text: v.pipe(v.string(), v.maxLength(CARD_TEXT)),
  change: suppliesBetween(-MOST_CARD_CHANGE, MOST_CARD_CHANGE),
});
export type OwnCard = v.InferOutput<typeof OwnCard>;

export const Options = v.object({
  dayMinutes: whole(1, LONGEST_DAY),
  realCards: v.boolean(),
  closedBooks: v.boolean(),
  bodies: v.boolean(),
  leftOut: listOf(Id, 64),
  ownCards: listOf(OwnCard, MOST_OWN_CARDS),
});
export type Options = v.InferOutput<typeof Options>;

export function isWhole(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}
