/** Fields for an editor that saves at every key, and so must never hand on what its schema would refuse. */

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { tidy } from '../../engine/names';
import { Field } from '../../ui/field';
import { t, translate } from '../../ui/translate';

interface NeededFieldProps {
  label: string;
  value: string;
  most: number;
  onChange(value: string): void;
}

/** While it is empty, its last text stands. */
export function NeededField({ value, onChange, ...field }: NeededFieldProps): VNode {
  const emptied = useSignal<string | undefined>(undefined);
  const change = (text: string): void => {
    emptied.value = tidy(text) ? undefined : text;
    if (tidy(text)) onChange(text);
  };
  return (
    <div>
      <Field {...field} value={emptied.value ?? value} onChange={change} />
      {emptied.value !== undefined && <small class="harm">{t('This cannot stay empty.')}</small>}
    </div>
  );
}

interface LinesFieldProps {
  label: string;
  lines: readonly string[];
  /** How many lines, and how many characters in each. */
  most: number;
  longest: number;
  rows?: number;
  onChange(lines: string[]): void;
}

/** A list, one item a line, so that a whole list can be pasted. */
export function LinesField({ label, lines, most, longest, rows = 4, onChange }: LinesFieldProps): VNode {
  const text = useSignal(lines.map((line) => translate(line)).join('\n'));
  const typed = text.value.split('\n').map(tidy);
  const long = typed.findIndex(({ length }) => length > longest);
  const count = lines.length;
  const change = (next: string): void => {
    text.value = next;
    onChange(next.split('\n').map(tidy).filter(Boolean));
  };
  return (
    <div>
      <Field label={label} rows={Math.min(10, Math.max(rows, typed.length))} value={text.value} onChange={change} />
      <small
        class={count > most || long >= 0 ? 'harm' : 'muted'}
        aria-live={count > most || long >= 0 ? 'polite' : 'off'}
      >
        {count > most
          ? t('This has {count, plural, other {# lines}}. The most is {most}.', { count, most })
          : long >= 0
            ? t('Line {line} has {length, plural, other {# characters}}. The most is {most}.', {
                line: long + 1,
                length: typed[long]?.length ?? 0,
                most: longest,
              })
            : t(/* Under a text box that holds a list. */ 'One on each line: {count} of {most}.', { count, most })}
      </small>
    </div>
  );
}
