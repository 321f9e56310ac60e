/** The packs and own cards of a backup. */

import { isRefusal } from '../engine/game';
import { type Message, msg, sentences } from '../engine/message';
import { type Pack, packSchema } from '../engine/pack';
import { asPlainText, cutToFit, mapTexts } from '../engine/pack-texts';
import { storageTrouble } from '../storage/database';
import type { UncheckedPack } from '../storage/pack-file';
import type { BackupContents } from '../storage/read-file';
import { addOwnCards, cardsOf, keepCardsAsTyped, OWN_CARDS_TITLE, ownCardRows } from './custom-content';
import type { KitFinder } from './examine';
import { examinePack, type Likeness, likenessTo, placePack, standingOf } from './incoming-packs';
import { cardFromKeepsake } from './keepsakes';
import { changePacks, NO_ROOM } from './packs';
import { ifCut } from './uncut-packs';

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
    const checked = await examinePack(fit, kitOf);
    if (isRefusal(checked)) {
      const leftOut = msg(/* {number} is its place in a backup. */ 'Pack {number} was left out.', { number: at + 1 });
      unreadable.push(sentences(leftOut, checked.reason));
      continue;
    }
    // The one title that may stay an id.
    const title = ownCards === true && unchecked.title === OWN_CARDS_TITLE && { title: OWN_CARDS_TITLE };
    const pack = { ...checked, ...title };
    const uncut = whole && ifCut({ ...whole, ...title }, pack);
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
      if (await placePack(table, { pack, uncut, ownCards }, standing, false)) {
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
