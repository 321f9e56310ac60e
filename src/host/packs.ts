import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import type { OfferedPack, PackFormat } from '../engine/pack';
import { type PackRow, readPackRows } from '../storage/packs';

const rows = signal<PackRow[]>([]);

export async function refreshPacks(): Promise<void> {
  rows.value = await readPackRows();
}

/** A game's packs: the device's own, last changed first, and then the built-in ones. */
export function packsOf<Content>(game: string, format?: PackFormat<Content>): ReadonlySignal<OfferedPack<Content>[]> {
  return computed(() => {
    if (!format) return [];
    const own = rows.value.flatMap(({ pack, ownCards }): OfferedPack<Content>[] => {
      const content = pack.game === game ? v.safeParse(format.schema, pack.content) : undefined;
      if (!content?.success) return [];
      return [{ ...pack, content: content.output, source: ownCards ? 'own-cards' : 'added' }];
    });
    return [...own, ...format.builtIn.map((pack) => ({ ...pack, source: 'built-in' as const }))];
  });
}
