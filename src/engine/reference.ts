import type { Phrase } from './message';
/** One topic of a game's rules reference. */
export interface Topic {
  id: string;
  title: Phrase;
  /** Paragraphs. A `ruling` is a decision of ours where the rulebook is silent or unclear. */
  body: (Phrase | { ruling: Phrase })[];
}

export function isRuling(part: Topic['body'][number]): part is { ruling: Phrase } {
  return typeof part === 'object' && 'ruling' in part;
}
