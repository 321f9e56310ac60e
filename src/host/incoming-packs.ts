/** Packs from outside: one on offer from a file, a text or a link, and those of a backup. */

import { randomId } from '../engine/entry';
import { isRefusal, type Refusal } from '../engine/game';
import { type Message, msg, sentences } from '../engine/message';
import { type Pack, packSchema } from '../engine/pack';
import { asPlainText, cutToFit, mapTexts } from '../engine/pack-texts';
import { storageTrouble } from '../storage/database';
import { badPackField, checkPack, gameOfPack, type UncheckedPack } from '../storage/pack-file';
import type { PackRow, PackTable } from '../storage/packs';
import type { BackupContents } from '../storage/read-file';
import { canonical } from './canonical';
import {
  addOwnCards,
  cardFromKeepsake,
  cardsOf,
  keepCardsAsTyped,
  OWN_CARDS_TITLE,
  ownCardRows,
} from './custom-content';
import type { KitFinder } from './examine';
import { changePacks, NO_ROOM, openPack, putNew, tryOnPacks } from './packs';
import { ifCut } from './uncut-packs';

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

async function place(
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
  return tryOnPacks(async (table) => place(table, { pack }, standingOf(pack, await table.all(), isAlike), replace));
}

/** What a restore did to packs and own cards. */
export interface RestoredPacks {
  packs: ('new' | 'known' | 'beside')[];
  cardsAdded: number;
  problems: Message[];
}

/** A backup holds a pack as it was typed. Any fault but a length is left for `examinePack` to name. */
async function withinLimits(typed: UncheckedPack, kitOf: KitFinder): Promise<{ whole?: Pack; fit: UncheckedPack }> {
  const format = typeof typed.game === 'string' && (await kitOf(typed.game))?.packs;
  if (!format) return { fit: typed };
  try {
    const { whole, fit } = cutToFit(packSchema(format.schema), mapTexts(typed, asPlainText));
    return { whole, fit: { ...fit } };
  } catch {
    return { fit: typed };
  }
}

async function restorePacks(backup: BackupContents, kitOf: KitFinder): Promise<RestoredPacks> {
  const sound: { pack: Pack; uncut?: Pack; ownCards: boolean; isAlike: Likeness }[] = [];
  const unreadable: Message[] = [];
  for (const [at, { ownCards, ...unchecked }] of backup.packs.entries()) {
    const { whole, fit } = await withinLimits(unchecked, kitOf);
    const pack = await examinePack(fit, kitOf);
    if (isRefusal(pack)) {
      const leftOut = msg(/* {number} is its place in a backup. */ 'Pack {number} was left out.', { number: at + 1 });
      unreadable.push(sentences(leftOut, pack.reason));
      continue;
    }
    const uncut = whole && ifCut(whole, pack);
    if (ownCards === true && unchecked.title === OWN_CARDS_TITLE) pack.title = OWN_CARDS_TITLE;
    sound.push({ pack, uncut, ownCards: ownCards === true, isAlike: await likenessTo(pack, kitOf) });
  }
  if (!sound.length) return { packs: [], cardsAdded: 0, problems: unreadable };
  return changePacks(async (table) => {
    const done: RestoredPacks = { packs: [], cardsAdded: 0, problems: [...unreadable] };
    const rows = await table.all();
    for (const { pack, uncut, ownCards, isAlike } of sound) {
      if (ownCards && ownCardRows(rows, pack.game).length) {
        done.cardsAdded += await addOwnCards(table, pack.game, cardsOf({ pack }));
        if (uncut) await keepCardsAsTyped(table, pack, uncut);
        continue;
      }
      // A backup may name one id twice, so the row of that id is read afresh.
      const here = await table.get(pack.id);
      const standing = standingOf(pack, here ? [here, ...rows] : [], isAlike);
      if (await place(table, { pack, uncut, ownCards }, standing, false)) {
        done.problems.push(sentences(msg('Some packs were left out.'), NO_ROOM.reason));
        break;
      }
      const stood = standing.is !== 'new' && standing.here.deletedAt === undefined;
      if (ownCards) done.cardsAdded += cardsOf({ pack }).length;
      else done.packs.push(!stood ? 'new' : standing.is === 'known' ? 'known' : 'beside');
    }
    return done;
  });
}

/** Adds the packs and the own cards that the device lacks. Backups of release 0.1.0 hold the cards as `keepsakes`. */
export async function restorePacksAndCards(backup: BackupContents, kitOf: KitFinder): Promise<RestoredPacks> {
  let done: RestoredPacks = { packs: [], cardsAdded: 0, problems: [] };
  try {
    done = await restorePacks(backup, kitOf);
    for (const [game, items] of Object.entries(backup.keepsakes)) {
      const format = (await kitOf(game))?.packs;
      const cards = items.flatMap((item) => cardFromKeepsake(item, format) ?? []);
      if (cards.length < items.length)
        done.problems.push(msg('Some of the group’s own cards for “{game}” cannot be read.', { game }));
      if (cards.length) done.cardsAdded += await changePacks((table) => addOwnCards(table, game, cards));
    }
  } catch (error) {
    done.problems.push(
      msg(
        /* {cause} is a clause, such as “this device has no room left”. */ 'Packs and own cards were not restored: {cause}.',
        { cause: storageTrouble(error) },
      ),
    );
  }
  return done;
}
