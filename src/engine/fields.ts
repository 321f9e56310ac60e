import * as v from 'valibot';
import { type Refusal, refuse } from './game';
import { LIMITS } from './limits';
import { msg } from './message';

export const Id = v.pipe(v.string(), v.minLength(1), v.maxLength(80));
export const OptionalId = v.optional(Id);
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

/** What a user types, before the rules have tidied it. They give their own, shorter limits with a better reason. */
export const FreeText = v.string();
/** Typed text that a draft drops with its picks, unlike `FreeText`, because it would be wrong at a later moment. */
export const MomentText = v.string();

export function parseOrRefuse<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output | Refusal {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  if (issue.type === 'max_length' && typeof issue.input === 'string') {
    const values = { length: issue.input.length, most: Number(issue.requirement) };
    return refuse(
      'too-long',
      msg('That text has {length, plural, other {{length} characters}}. The most is {most}.', values),
    );
  }
  const field = v.getDotPath(issue) ?? '';
  return refuse('out-of-range', msg('That cannot be recorded: “{field}” is out of range.', { field }));
}
