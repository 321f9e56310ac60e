import * as v from 'valibot';
import { listOf, Text } from './fields';
import type { Phrase } from './message';

/** Each level is two of JSON, so a phrase inside an event stays within `LIMITS.nesting`. */
const MOST_LEVELS = 7;
const MOST_PARTS = 20;

/** Only an id, so that no file can bring a sentence of its own to be compiled. */
const BuiltInId = v.pipe(v.string(), v.regex(/^§[\w.-]{1,80}$/));
const ValueName = v.pipe(v.string(), v.regex(/^\w{1,40}$/));

function phraseOf(levels: number): v.GenericSchema<Phrase> {
  if (levels === 0) return Text;
  const inner = phraseOf(levels - 1);
  const values = v.pipe(v.record(ValueName, v.union([v.number(), inner])), v.maxEntries(MOST_PARTS));
  return v.union([
    Text,
    v.object({ id: BuiltInId, values: v.optional(values) }),
    v.object({ items: listOf(inner, MOST_PARTS), join: v.picklist(['and', 'or', 'commas', 'sentences']) }),
  ]) as v.GenericSchema<Phrase>;
}

/** A phrase as an event or a row may hold it: typed text, and built-in ids with their values. */
export const StoredPhrase = phraseOf(MOST_LEVELS);
