/** Content for one game that is prepared before anyone sits down, and can be passed on. See docs/packs.md. */

import * as v from 'valibot';
import { listOf, whole } from './fields';
import { LIMITS } from './limits';
import type { Message } from './message';

export const PACK_LIMITS = {
  /** Of one pack as JSON. For a link, after inflating. */
  bytes: 1_000_000,
  /** On one device, with those in the bin. */
  packs: 500,
  /** In one pack. */
  cards: 200,
  edition: 999_999,
  contentNotes: 12,
  contentNote: 160,
} as const;

/** A text that a pack may leave out. */
export function packText(most: number): v.OptionalSchema<v.GenericSchema<string>, ''> {
  return v.optional(v.pipe(v.string(), v.maxLength(most)), '');
}

/** A text that a pack must have. */
export function neededText(most: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.regex(/\S/), v.maxLength(most));
}

/** A list that a pack may leave out. */
export function packList<Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.OptionalSchema<v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]>, () => never[]> {
  return v.optional(listOf(item, most), () => []);
}

/** A rule across fields. `cause` is a clause with no values, to follow the name of the field. */
export function packCheck<Input>(holds: (input: Input) => boolean, cause: Message): v.CheckAction<Input, string> {
  return v.check(holds, 'id' in cause ? cause.id : '');
}

/** What every pack has, whatever its game. */
export const PackHeading = v.object({
  /** The same in every edition. A built-in pack's begins with §, so no pack from outside can have it. */
  id: v.pipe(v.string(), v.regex(/^[\w.-]{1,80}$/)),
  edition: v.optional(whole(1, PACK_LIMITS.edition), 1),
  game: v.string(),
  title: neededText(LIMITS.name),
  author: packText(LIMITS.name),
  /** A language tag, such as `en` or `pt-BR`. Empty if unknown. */
  language: v.optional(v.pipe(v.string(), v.regex(/^([a-zA-Z]{2,3}(-[a-zA-Z0-9]{1,8}){0,4})?$/)), ''),
  contentNotes: packList(neededText(PACK_LIMITS.contentNote), PACK_LIMITS.contentNotes),
});

/** A whole pack of the game that has this schema of content. */
export function packSchema<Content>(
  content: v.GenericSchema<unknown, Content>,
): v.GenericSchema<unknown, Pack<Content>> {
  return v.strictObject({ ...PackHeading.entries, content }) as v.GenericSchema<unknown, Pack<Content>>;
}

/** Any text in it may be a built-in id, so a screen puts each through `translate`. */
export interface Pack<Content = unknown> extends v.InferOutput<typeof PackHeading> {
  content: Content;
}

/** `own-cards` holds the cards that a group writes in setup, which are in play unless they are left out. */
export type PackSource = 'built-in' | 'own-cards' | 'added';

export interface OfferedPack<Content = unknown> extends Pack<Content> {
  source: PackSource;
}

/** What a game gives to a pack that is made from it. */
export type KeptGame<Content> = Pick<Pack<Content>, 'title' | 'contentNotes' | 'content'>;

/** What a game says of its packs. */
export interface PackFormat<Content = unknown> {
  /** Of a pack's `content`. It takes `{}`, and fills in whatever is left out. */
  schema: v.GenericSchema<unknown, Content>;
  builtIn: readonly Pack<Content>[];
  /** An own card as release 0.1.0 stored it. A game's own cards are the `cards` of a pack's content. */
  keepsake?: v.GenericSchema<unknown, { id: string }>;
}

/** One of ours, whose texts are built-in ids. Drafts hold its id, so `name` never changes. */
export function builtInPack<Content>(
  name: string,
  pack: Pick<Pack<Content>, 'game' | 'title' | 'content'> & Partial<Pick<Pack, 'edition' | 'contentNotes'>>,
): Pack<Content> {
  return { id: `§${name}`, edition: 1, author: 'Go-Bag', language: '', contentNotes: [], ...pack };
}
