import type { Message } from './message';

/** The same shape, with an id in place of each message. */
export type WithIds<Content> = Content extends Message
  ? string
  : Content extends object
    ? { [Key in keyof Content]: WithIds<Content[Key]> }
    : Content;

const texts = new Map<string, string>();

/** The English of every built-in text that has loaded, by its id. */
export const BUILT_IN_TEXTS: ReadonlyMap<string, string> = texts;

const isPlainMessage = (value: object): value is { id: string } => Object.keys(value).join() === 'id';

function withIds(content: unknown, path: string): unknown {
  if (typeof content !== 'object' || content === null) return content;
  if (Array.isArray(content)) return content.map((item, index) => withIds(item, `${path}.${index}`));
  if (!isPlainMessage(content)) {
    return Object.fromEntries(Object.entries(content).map(([key, item]) => [key, withIds(item, `${path}.${key}`)]));
  }
  texts.set(path, content.id);
  return path;
}

/**
 * Gives an id to each text of ours that may be stored, such as an idea that goes into a log. `builtIn('rig', { dangers:
 * [msg('Fire')] })` is `{ dangers: ['§rig.dangers.0'] }`. An id goes wherever typed text can, and is worded when shown.
 * A released id is there for good, so add to the end of a list, and never reorder or remove.
 */
export function builtIn<Content>(name: string, content: Content): WithIds<Content> {
  return withIds(content, `§${name}`) as WithIds<Content>;
}

/**
 * A built-in text with its placeholders filled, as one string that goes wherever typed text can:
 * `§rig.trap|danger=Fire`. Each value is typed text or a plain id. There is none if a value holds the separator.
 */
export function filledIn(id: string, values: Record<string, string>): string | undefined {
  const parts = Object.entries(values).map(([name, value]) => `${name}=${value}`);
  return parts.some((part) => part.includes('|')) ? undefined : [id, ...parts].join('|');
}

/** The English and the values of a stored text that is one of ours. */
export function readBuiltIn(text: string): { id: string; values: Record<string, string> } | undefined {
  if (text[0] !== '§') return undefined;
  const [path = '', ...parts] = text.split('|');
  const id = texts.get(path);
  const pairs = parts.map((part) => /^(\w+)=(.*)$/.exec(part)?.slice(1));
  return id !== undefined && pairs.every((pair) => pair !== undefined)
    ? { id, values: Object.fromEntries(pairs) }
    : undefined;
}
