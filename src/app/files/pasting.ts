import { asPasteableText } from '../../storage/text-form';
import { t } from '../../ui/translate';

/** A file as text to paste. Its first line is always English, so another language says the same above it. */
export function forPasting(fileText: string): string {
  const text = asPasteableText(fileText);
  const advice = t('This is from Go-Bag. Copy all of it, and choose Paste a game.');
  return text.startsWith(advice) ? text : `${advice}\n${text}`;
}
