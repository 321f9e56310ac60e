/** Own cards as release 0.1.0 stored them, before there were packs. */

import * as v from 'valibot';
import type { CustomItem } from '../engine/kit';
import type { PackFormat } from '../engine/pack';
import { asPlainText, mapTexts } from '../engine/pack-texts';
import { readKeepsakes } from '../storage/packs';
import { addOwnCards } from './custom-content';
import type { KitFinder } from './examine';
import { changePacks } from './packs';

/** A keepsake as a card of a pack, if it can be read. */
export function cardFromKeepsake(item: unknown, format: PackFormat | undefined): CustomItem | undefined {
  if (!format?.keepsake) return undefined;
  const old = v.safeParse(format.keepsake, item, { abortEarly: true });
  const card = old.success ? mapTexts(old.output, asPlainText) : undefined;
  return card && v.is(format.schema, { cards: [card] }) ? card : undefined;
}

/** Moves stored keepsakes into a pack, in one transaction, so only one of two tabs finds any. Unreadable ones stay. */
export async function packKeepsakes(kitOf: KitFinder): Promise<void> {
  for (const game of Object.keys(await readKeepsakes())) {
    const format = (await kitOf(game))?.packs;
    await changePacks(async (table) => {
      const items = await table.takeKeepsakes(game, (item) => !cardFromKeepsake(item, format));
      await addOwnCards(
        table,
        game,
        items.flatMap((item) => cardFromKeepsake(item, format) ?? []),
      );
    });
  }
}
