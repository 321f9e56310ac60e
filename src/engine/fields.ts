import * as v from 'valibot';
import { LIMITS } from './limits';

export const Id = v.pipe(v.string(), v.minLength(1), v.maxLength(80));
export const Text = v.pipe(v.string(), v.maxLength(LIMITS.text));
/** Milliseconds since 1970, within what `Date` can show. */
export const Instant = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

/** A whole number with bounds, so that no file can make a screen draw a billion pips. */
export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function listOf<Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}
