/** Checks a pack from outside, and finds its place among those on the device. */

import { randomId } from '../engine/entry';
import { isRefusal, type Refusal } from '../engine/game';
import { msg } from '../engine/message';
import type { Pack } from '../engine/pack';
import { asPlainText } from '../engine/pack-texts';
import { badPackField, checkPack, gameOfPack, type UncheckedPack } from '../storage/pack-file';
import type { PackRow, PackTable } from '../storage/packs';
import { canonical } from './canonical';
import type { KitFinder } from './examine';
import { openPack, putNew, tryOnPacks } from './packs';

/** How a pack stands to those on the device. */
export type Standing = { is: 'new' } | { is: 'known' | 'newer' | 'older' | 'different'; here: PackRow };

export async function examinePack(unchecked: UncheckedPack, kitOf: KitFinder): Promise<Pack | Refusal> {
  const named = gameOfPack(unchecked);
  if (isRefusal(named)) return named;
  const format = (await kitOf(named.game))?.packs;
  if (format) return checkPack(unchecked, format.schema);
  return badPackField(
    'game',
    msg(/* What is wrong with a pack. */ 'this Go-Bag has no packs for “{game}”', {
      game: asPlainText(named.game.slice(0, 80)),
    }),
  );
}

/** Tells whether a stored pack is the same as this one, but for its id. */
export type Likeness = (row: PackRow) => boolean;

export async function likenessTo(pack: Pack, kitOf: KitFinder): Promise<Likeness> {
  const format = (await kitOf(pack.game))?.packs;
  const wanted = canonical(pack);
  return (row) =>
    row.pack.game === pack.game &&
    row.pack.title === pack.title &&
    canonical({ ...row.pack, id: pack.id, content: format && openPack(row, format)?.content }) === wanted;
}

/** A pack that was once put beside another has an id of its own, and is known by its contents. */
export function standingOf(pack: Pack, rows: readonly PackRow[], isAlike: Likeness): Standing {
  const here = rows.find((row) => row.pack.id === pack.id);
  if (!here) return { is: 'new' };
  const twin = [here, ...rows.filter(({ deletedAt }) => deletedAt === undefined)].find(isAlike);
  if (twin) return { is: 'known', here: twin };
  const later = here.pack.game === pack.game ? pack.edition - here.pack.edition : 0;
  return { is: later > 0 ? 'newer' : later < 0 ? 'older' : 'different', here };
}

export async function placePack(
  table: PackTable,
  row: Pick<PackRow, 'pack' | 'uncut' | 'ownCards'>,
  standing: Standing,
  replace: boolean,
): Promise<Refusal | undefined> {
  const incoming = { ...row, shared: true };
  if (standing.is === 'new') return putNew(table, incoming);
  const { here } = standing;
  if (standing.is === 'known') {
    const uncut = here.uncut ?? row.uncut;
    if (here.deletedAt !== undefined || uncut !== here.uncut)
      await table.put({ ...here, uncut, deletedAt: undefined, overdueAt: undefined });
    return undefined;
  }
  if (!replace && here.deletedAt === undefined)
    return putNew(table, { ...incoming, pack: { ...row.pack, id: randomId() } });
  // Nothing is overwritten: the pack that gives way waits in the bin, under another id.
  const deletedAt = here.deletedAt ?? Date.now();
  const refusal = await putNew(table, { ...here, pack: { ...here.pack, id: randomId() }, deletedAt });
  if (!refusal) await table.put({ ...incoming, changedAt: Date.now() });
  return refusal;
}

/** Adds a checked pack. Another version of it that is here stays beside it, unless told to `replace` that. */
export function addPack(pack: Pack, isAlike: Likeness, replace = false): Promise<Refusal | undefined> {
  return tryOnPacks(async (table) => placePack(table, { pack }, standingOf(pack, await table.all(), isAlike), replace));
}
