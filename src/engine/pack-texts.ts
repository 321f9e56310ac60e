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

/** Parses `input` as it is, `whole`, and with each text and list cut to `fit` its limit. Any other fault throws. */
export function cutToFit<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
): { whole: Output; fit: Output } {
  const copy = JSON.parse(JSON.stringify(input));
  let result = v.safeParse(schema, copy);
  const whole = result.output as Output;
  for (; !result.success; result = v.safeParse(schema, copy)) {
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
  return { whole, fit: result.output };
}
