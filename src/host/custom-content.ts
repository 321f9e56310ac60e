/** The cards that a group writes in setup. They are the `cards` of a pack, or of several once one is full. */

import { computed, type ReadonlySignal } from '@preact/signals';
import { builtIn } from '../engine/built-in';
import { randomId } from '../engine/entry';
import type { CustomItem } from '../engine/kit';
import { type Message, msg } from '../engine/message';
import { PACK_LIMITS, type Pack } from '../engine/pack';
import { asPlainText, mapTexts } from '../engine/pack-texts';
import { storageTrouble } from '../storage/database';
import type { PackRow, PackTable } from '../storage/packs';
import { canonical } from './canonical';
import { changePacks, edited, packRows } from './packs';
import { asTyped, carriedOver, ifCut, withFields } from './uncut-packs';

export const OWN_CARDS_TITLE = builtIn('packs.ownCards', msg(/* The title of a pack. */ 'Our own cards'));

/** An item that repeats an earlier id gets a numbered one, the same at every reading. */
function withUniqueIds<Item extends CustomItem>(items: readonly Item[]): Item[] {
  const taken = new Set(items.map(({ id }) => id));
  const repeats = new Map<string, number>();
  return items.map((item) => {
    let count = repeats.get(item.id) ?? 0;
    let id = item.id;
    if (count) while (taken.has(id)) id = `${item.id.slice(0, 70)}-${++count}`;
    repeats.set(item.id, count || 1);
    taken.add(id);
    return { ...item, id };
  });
}

export const cardsOf = <Item extends CustomItem>({ pack }: Pick<PackRow, 'pack'>): Item[] =>
  (pack.content as { cards?: Item[] }).cards ?? [];

/** In the order of their ids, which no edit changes. */
export function ownCardRows(rows: readonly PackRow[], game: string): PackRow[] {
  return rows
    .filter(({ pack, ownCards, deletedAt }) => ownCards && pack.game === game && deletedAt === undefined)
    .sort((a, b) => (a.pack.id < b.pack.id ? -1 : 1));
}

/** One game's own cards. It follows changes in any tab. */
export function customContent<Item extends CustomItem>(game: string): ReadonlySignal<Item[]> {
  return computed(() => withUniqueIds(ownCardRows(packRows.value ?? [], game).flatMap(cardsOf<Item>)));
}

function blankRow(game: string): PackRow {
  // The time comes first in its id, so that it sorts after the packs that are full.
  const id = `cards-${Date.now().toString(36)}-${randomId()}`;
  const pack = {
    id,
    edition: 1,
    game,
    title: OWN_CARDS_TITLE,
    author: '',
    language: '',
    contentNotes: [],
    content: {},
  };
  return { pack, changedAt: 0, ownCards: true };
}

async function rewrite<Item extends CustomItem>(
  table: PackTable,
  game: string,
  change: (items: Item[]) => Item[],
): Promise<void> {
  const rows = ownCardRows(await table.all(), game);
  const left = withUniqueIds(change(withUniqueIds(rows.flatMap(cardsOf<Item>))));
  while (rows.length * PACK_LIMITS.cards < left.length) rows.push(blankRow(game));
  for (const row of ownCardRows(rows, game)) {
    const cards = left.splice(0, PACK_LIMITS.cards);
    if (canonical(cards) === canonical(cardsOf(row))) continue;
    await table.put(edited(row, { ...row.pack, content: { ...(row.pack.content as object), cards } }));
  }
}

/**
 * Applies `change` to what is stored at this moment, in one transaction.
 * If storage does not take it, nothing changes, and the answer is the cause, as `storageTrouble` gives it.
 */
export function changeCustomContent<Item extends CustomItem>(
  game: string,
  change: (items: Item[]) => Item[],
): Promise<Message | undefined> {
  return changePacks((table) => rewrite(table, game, change)).then(() => undefined, storageTrouble);
}

/** The items that are not here yet. They are compared without their ids, which an earlier restore may have changed. */
function lacking(here: CustomItem[], incoming: CustomItem[]): CustomItem[] {
  const contentOf = (item: CustomItem): string => canonical({ ...mapTexts(item, asPlainText), id: undefined });
  const unmatched = new Map<string, number>();
  for (const content of here.map(contentOf)) unmatched.set(content, (unmatched.get(content) ?? 0) + 1);
  return incoming.filter((item) => {
    const left = unmatched.get(contentOf(item)) ?? 0;
    unmatched.set(contentOf(item), left - 1);
    return left <= 0;
  });
}

/** Adds those of `cards` that the group lacks, and counts them. */
export async function addOwnCards(table: PackTable, game: string, cards: CustomItem[]): Promise<number> {
  let added: CustomItem[] = [];
  await rewrite(table, game, (here) => {
    added = lacking(here, cards);
    return [...here, ...added];
  });
  return added.length;
}

/** Gives the own cards that came from `fit` the text that was `typed` past a limit. */
export async function keepCardsAsTyped(table: PackTable, fit: Pack, typed: Pack): Promise<void> {
  for (const row of ownCardRows(await table.all(), fit.game)) {
    const pack = asTyped(row.pack, row);
    const cards = carriedOver(cardsOf({ pack: typed }), cardsOf({ pack: fit }), cardsOf({ pack }));
    await table.put({ ...row, uncut: ifCut(withFields(pack, { content: { cards } }), row.pack) });
  }
}
