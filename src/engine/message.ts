/**
 * Something to say, worded by whichever screen shows it. It is plain JSON: a sentence of ours in ICU with its values,
 * or a list.
 */
export type Message = { id: string; values?: Values } | { items: readonly Phrase[]; join: Join };

/** A message, or a string: what someone typed, or the id of a built-in text. */
export type Phrase = Message | string;

export type Values = Readonly<Record<string, Phrase | number>>;

/** "A, B and C"; "A, B or C"; "A, B, C"; or whole sentences, one after another. */
export type Join = 'and' | 'or' | 'commas' | 'sentences';

/** Takes only text that is written out in the source, which is all that can be extracted for translators. */
export type Literal<Text extends string> = string extends Text ? never : Text;

export function msg<Id extends string>(id: Literal<Id>, values?: Values): Message {
  return values ? { id, values } : { id };
}

/** "Ada, Bo and Cy"; past `most` items, "Ada, Bo and 5 more". */
export function listed(items: readonly Phrase[], most = Number.POSITIVE_INFINITY): Message {
  if (items.length <= most) return { items, join: 'and' };
  const rest = msg(/* Ends a list of people. */ '{count, plural, other {# more}}', { count: items.length - most + 1 });
  return { items: [...items.slice(0, most - 1), rest], join: 'and' };
}

export function joined(items: readonly Phrase[], join: Join = 'commas'): Message {
  return { items, join };
}

/** Whole sentences in a row, without those that do not apply. */
export function sentences(...all: (Phrase | false | undefined)[]): Message {
  return { items: all.filter((one): one is Phrase => Boolean(one)), join: 'sentences' };
}

/** Messages are made anew each time, so they are compared by what they say. */
export function isSamePhrase(one: Phrase | undefined, other: Phrase | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
