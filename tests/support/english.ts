import { translate } from '../../src/ui/translate';

const isMessage = (value) =>
  ('items' in value && 'join' in value) || (typeof value.id === 'string' && /^id(,values)?$/.test(Object.keys(value)));

/** The same value, with every message and built-in text in it worded as an English screen would. */
export function english(value) {
  if (typeof value === 'string') return translate(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(english);
  if (isMessage(value)) return translate(value);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, english(item)]));
}
