/** A stored pack is always within its limits. What was typed past them is kept beside it, until it is shortened. */

import type { Pack } from '../engine/pack';
import type { PackRow } from '../storage/packs';
import { canonical } from './canonical';

const isSame = (one: unknown, other: unknown): boolean => canonical(one) === canonical(other);

export function withFields(pack: Pack, fields: Partial<Pack<object>>): Pack {
  return { ...pack, ...fields, content: { ...(pack.content as object), ...fields.content } };
}

/** A pack with whatever its row holds that was typed past a limit. */
export function asTyped(pack: Pack, row?: PackRow): Pack {
  const { id, edition } = pack;
  return row?.uncut ? withFields(pack, { ...(row.uncut as Pack<object>), id, edition }) : pack;
}

/** The typed pack, unless all of it fits. */
export function ifCut(typed: Pack, fit: Pack): Pack | undefined {
  const whole = { ...typed, id: fit.id, edition: fit.edition };
  return isSame(whole, fit) ? undefined : whole;
}

/** `after`, with each part that is still as it was `before` put back as it was `typed`. */
export function carriedOver<Json>(typed: Json, before: Json, after: Json): Json {
  if (isSame(before, after)) return typed;
  if (Array.isArray(typed) && Array.isArray(before) && Array.isArray(after)) {
    return after.map((item) => typed[before.findIndex((old) => isSame(old, item))] ?? item) as Json;
  }
  if (!typed || !before || !after || typeof after !== 'object') return after;
  const keys = Object.keys(after) as (keyof Json)[];
  return Object.fromEntries(keys.map((key) => [key, carriedOver(typed[key], before[key], after[key])])) as Json;
}
