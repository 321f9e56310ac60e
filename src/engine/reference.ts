import type { Phrase } from './message';

/** One topic of a game's rules reference. */
export interface Topic {
  id: string;
  title: Phrase;
  /** Paragraphs. A `ruling` is a decision of ours where the rulebook is silent or unclear. */
  body: (Phrase | { ruling: Phrase })[];
  /** The topic played through once, with names and numbers. */
  example?: Phrase;
}

/** What one game term means, and the id of the topic that says more. */
export interface Definition {
  term: Phrase;
  meaning: Phrase;
  topic: string;
}

/** A game's terms, by id. */
export type Glossary = Readonly<Record<string, Definition>>;

export function isRuling(part: Topic['body'][number]): part is { ruling: Phrase } {
  return typeof part === 'object' && 'ruling' in part;
}
