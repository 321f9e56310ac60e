import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { PackHeading } from '../../engine/pack';
import { Field } from '../../ui/field';
import { t } from '../../ui/translate';

const isCode = (text: string): boolean => v.is(PackHeading.entries.language, text.trim());

/** While it holds no language code, its last one stands. */
export function LanguageField({ value, onChange }: { value: string; onChange(code: string): void }): VNode {
  const typed = useSignal(value);
  const change = (text: string): void => {
    typed.value = text;
    if (isCode(text)) onChange(text.trim());
  };
  return (
    <div>
      <Field label={t('Language')} value={typed.value} onChange={change} />
      <small class={isCode(typed.value) ? 'muted' : 'harm'}>{t('A code, such as “en” or “pt-BR”.')}</small>
    </div>
  );
}
