import { joined, type Phrase } from '../../../engine';
import { translate } from '../../../ui';

/** "Twins · Live next door", without the blanks. Each goes as a list of one, which isolates its direction. */
export function sideBySide(...phrases: Phrase[]): string {
  return phrases
    .filter(Boolean)
    .map((phrase) => translate(joined([phrase])))
    .join(' · ');
}
