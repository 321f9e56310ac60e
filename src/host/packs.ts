/** The packs on this device, as every tab sees them, and the changes that can be made to one. */

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { randomId } from '../engine/entry';
import { type Refusal, refuse } from '../engine/game';
import { type Message, msg } from '../engine/message';
import { type OfferedPack, PACK_LIMITS, type Pack, type PackFormat } from '../engine/pack';
import { ageInBin } from '../storage/bin';
import { storageTrouble } from '../storage/database';
import { checkPackSize } from '../storage/pack-file';
import { type PackRow, type PackTable, readPackRows, writePacks } from '../storage/packs';
import { carriedOver, ifCut, withFields } from './uncut-packs';

/** Those in the bin too, the last changed first. Undefined until storage has answered. */
export const packRows = signal<readonly PackRow[] | undefined>(undefined);
/** Why they could not be read, as `storageTrouble` gives it. */
export const packTrouble = signal<Message | undefined>(undefined);

export const NO_ROOM = refuse(
  'many-packs',
  msg('This device has {most, number} packs, which is the limit. Delete some, and erase them for good.', {
    most: PACK_LIMITS.packs,
  }),
);

let otherTabs: BroadcastChannel | undefined;

function show(rows: PackRow[]): void {
  packRows.value = rows.sort((a, b) => b.changedAt - a.changedAt);
}

export async function refreshPacks(): Promise<void> {
  try {
    show(await readPackRows());
    packTrouble.value = undefined;
  } catch (error) {
    packTrouble.value = storageTrouble(error);
  }
}

/** Reads what is stored, now and whenever another tab may have changed it. */
export function watchPacks(): Promise<void> {
  // A frozen tab misses the channel's messages.
  document.addEventListener('visibilitychange', refreshPacks);
  otherTabs = new BroadcastChannel('go-bag/packs');
  otherTabs.addEventListener('message', refreshPacks);
  return refreshPacks();
}

/** Commits, then shows. Throws if storage does not take it. */
export async function changePacks<Answer>(work: (table: PackTable) => Promise<Answer>): Promise<Answer> {
  const { answer, changes } = await writePacks(work);
  if (!changes.size) return answer;
  otherTabs?.postMessage('changed');
  const untouched = packRows.peek()?.filter(({ pack }) => !changes.has(pack.id));
  if (untouched) show([...[...changes.values()].flatMap((row) => row ?? []), ...untouched]);
  else await refreshPacks();
  return answer;
}

/** As `changePacks`, with a failure of storage as a refusal. */
export function tryOnPacks<Answer>(work: (table: PackTable) => Promise<Answer>): Promise<Answer | Refusal> {
  return changePacks(work).catch((error) =>
    refuse(
      'not-saved',
      msg(/* {cause} is a clause, such as “this device has no room left”. */ 'The pack was not saved: {cause}.', {
        cause: storageTrouble(error),
      }),
    ),
  );
}

export async function putNew(table: PackTable, row: Omit<PackRow, 'changedAt'>): Promise<Refusal | undefined> {
  if ((await table.count()) >= PACK_LIMITS.packs) return NO_ROOM;
  await table.put({ ...row, changedAt: Date.now() });
  return undefined;
}

/** Stores the first edition of a new pack, and answers with its id. `typed` is the same before it was cut to fit. */
export function createPack(fields: Pack, typed = fields): Promise<string | Refusal> {
  const pack = { ...fields, id: randomId(), edition: 1 };
  const uncut = ifCut(typed, pack);
  return tryOnPacks(async (table) => checkPackSize(uncut ?? pack) ?? (await putNew(table, { pack, uncut })) ?? pack.id);
}

/** Changes these fields of a pack and of its content. It brings back a pack that another tab has deleted. */
export function savePack(id: string, changes: Partial<Pack<object>>, typed = changes): Promise<Refusal | undefined> {
  return tryOnPacks(async (table) => {
    const row = await table.get(id);
    if (!row) return refuse('gone', msg('That pack is not on this device.'));
    const pack = withFields(row.pack, changes);
    const uncut = ifCut(withFields(row.uncut ?? row.pack, typed), pack);
    const refusal = checkPackSize(uncut ?? pack);
    if (!refusal) await table.put({ ...edited(row, pack), uncut });
    return refusal;
  });
}

/** The first change after a pack was passed on begins a new edition. */
export function edited(row: PackRow, pack: Pack): PackRow {
  const { shared, ownCards } = row;
  const next = Math.min(PACK_LIMITS.edition, row.pack.edition + (shared ? 1 : 0));
  const uncut = row.uncut && ifCut(carriedOver(row.uncut, row.pack, pack), pack);
  return { pack: { ...pack, edition: next }, uncut, changedAt: Date.now(), ownCards };
}

function mark(id: string, marks: Partial<PackRow>): Promise<Refusal | undefined> {
  return tryOnPacks(async (table) => {
    const row = await table.get(id);
    if (row) await table.put({ ...row, ...marks });
    return undefined;
  });
}

export const notePassedOn = (id: string): Promise<Refusal | undefined> => mark(id, { shared: true });

/** Puts a pack in the bin, or takes it out again when there is no time of deletion. */
export function setPackDeleted(id: string, deletedAt: number | undefined): Promise<Refusal | undefined> {
  return mark(id, { deletedAt, overdueAt: undefined });
}

export function erasePack(id: string): Promise<Refusal | undefined> {
  return tryOnPacks((table) => table.erase(id).then(() => undefined));
}

export async function emptyOldPackBin(now: number): Promise<void> {
  for (const { pack } of packRows.peek()?.filter((row) => ageInBin(row, now)) ?? []) {
    await changePacks(async (table) => {
      const row = await table.get(pack.id);
      const change = row && ageInBin(row, now);
      if (row && change) await (change === 'erase' ? table.erase(pack.id) : table.put({ ...row, ...change }));
    });
  }
}

const opened = new WeakMap<PackRow, OfferedPack | undefined>();

/** A stored pack with its defaults filled in. Undefined if this release cannot read it. */
export function openPack<Content>(row: PackRow, format: PackFormat<Content>): OfferedPack<Content> | undefined {
  if (!opened.has(row)) {
    const { success, output: content } = v.safeParse(format.schema, row.pack.content);
    opened.set(row, success ? { ...row.pack, content, source: row.ownCards ? 'own-cards' : 'added' } : undefined);
  }
  return opened.get(row) as OfferedPack<Content> | undefined;
}

/** A game's packs: the device's own, last changed first, and then the built-in ones. */
export function packsOf<Content>(game: string, format?: PackFormat<Content>): ReadonlySignal<OfferedPack<Content>[]> {
  return computed(() => {
    if (!format) return [];
    const rows = packRows.value?.filter(({ pack, deletedAt }) => pack.game === game && deletedAt === undefined) ?? [];
    const own = rows.flatMap((row) => openPack(row, format) ?? []);
    return [...own, ...format.builtIn.map((pack) => ({ ...pack, source: 'built-in' as const }))];
  });
}
