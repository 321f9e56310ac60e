import type { Phrase } from '../../engine/message';
/** One way to take a pasted text as a list of people. */
export interface Reading {
  label: Phrase;
  names: string[];
}
