import { Minus, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg } from '../engine/message';
import { Button } from './button';
import { t } from './translate';

interface StepperProps {
  label: string;
  value: number;
  min?: number;
  max?: number;
  /** How the value reads, when the bare number will not do. */
  shown?: string;
  onChange(value: number): void;
}

export function Stepper({ label, value, min = 0, max = 999, shown, onChange }: StepperProps): VNode {
  return (
    <fieldset class="stepper" aria-label={label}>
      <span class="stepper-label">{label}</span>
      <Button
        quick
        icon={Minus}
        aria-label={t('Less: {label}', { label })}
        blocked={value <= min ? msg('{label} cannot go any lower.', { label }) : undefined}
        onPress={() => onChange(value - 1)}
      />
      <output class="figure" translate={shown !== undefined}>
        {shown ?? value}
      </output>
      <Button
        quick
        icon={Plus}
        aria-label={t('More: {label}', { label })}
        blocked={value >= max ? msg('{label} cannot go any higher.', { label }) : undefined}
        onPress={() => onChange(value + 1)}
      />
    </fieldset>
  );
}
