import type { VNode } from 'preact';
import { OneOf } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { t } from '../../ui/translate';
import { chosenLanguage, LANGUAGES } from '../languages';

export function LanguagePicker(): VNode {
  const options = Object.entries(LANGUAGES).map(([value, name]) => ({ value, name, lang: value }));
  const choose = (code: string): void => {
    chosenLanguage.value = code;
  };
  return (
    <>
      <OneOf label={t('Language')} options={options} value={chosenLanguage.value} onChange={choose} />
      <small class="muted">
        {t(
          'All but English are model-translated, and no native speaker has reviewed them. To send a correction, see “Correct a translation” in the README of Go-Bag.',
        )}
      </small>
    </>
  );
}

export function LanguageDialog({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title={t('Choose a language')} onClose={onClose}>
      <LanguagePicker />
    </Dialog>
  );
}
