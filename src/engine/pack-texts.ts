import * as v from 'valibot';
import { tidy } from './names';

/** The same JSON, with every text in it changed. */
export function mapTexts<Json>(json: Json, change: (text: string) => string): Json {
  if (typeof json === 'string') return change(json) as Json;
  if (typeof json !== 'object' || json === null) return json;
  if (Array.isArray(json)) return json.map((item) => mapTexts(item, change)) as Json;
  return Object.fromEntries(Object.entries(json).map(([key, item]) => [key, mapTexts(item, change)])) as Json;
}

const WORD_JOINER = '\u2060';

/** Tidied. One that looks like a built-in id gets an invisible mark, so that no screen words it, in a pack or a log. */
export function asPlainText(text: string): string {
  return tidy(text).replace(/^§[\w.-]+(?=\||$)/, `$&${WORD_JOINER}`);
}

/** Parses a copy of `input` in which each text and list that is too long is cut to its limit. Any other fault throws. */
export function cutToFit<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
): { fit: Output; cut: boolean } {
  const copy = JSON.parse(JSON.stringify(input));
  for (let cut = false; ; cut = true) {
    const result = v.safeParse(schema, copy);
    if (result.success) return { fit: result.output, cut };
    const tooLong = result.issues.filter(({ type }) => type === 'max_length');
    if (!tooLong.length) throw new v.ValiError(result.issues);
    // A list's items are reported before the list, so each path still leads somewhere.
    for (const { path = [], requirement } of tooLong) {
      const keys = path.map(({ key }) => String(key));
      const last = keys.pop() ?? '';
      const parent = keys.reduce((part, key) => part[key], copy);
      const kept = parent[last].slice(0, requirement);
      parent[last] = typeof kept === 'string' ? kept.replace(/[\ud800-\udbff]$/, '').trim() : kept;
    }
  }
}
