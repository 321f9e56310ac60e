/** One topic of a game's rules reference. */
export interface Topic {
  id: string;
  title: string;
  /** Paragraphs. A `ruling` is a decision of ours where the rulebook is silent or unclear. */
  body: (string | { ruling: string })[];
}
