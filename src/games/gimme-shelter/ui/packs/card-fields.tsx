import type { VNode } from 'preact';
import { LIMITS } from '../../../../engine';
import { Field, OneOf, Stepper, Switch, t } from '../../../../ui';
import { CARD_PROMPT, CARD_TEXT, MOST_CARD_CHANGE, type OwnCard } from '../../rules/fields';
import { NOTHING } from '../../rules/supplies';
import { ChangeSteppers } from '../change-steppers';

interface CardFieldsProps {
  card: OwnCard;
  onChange(changes: Partial<OwnCard>): void;
}

function Lots({ card: { fallsOn, harm, doubleRations }, onChange }: CardFieldsProps): VNode {
  return (
    <>
      <OneOf
        label={t('Whom does chance pick?')}
        value={fallsOn ?? 'nobody'}
        options={[
          { value: 'nobody', name: t(/* Whom an event card falls on. */ 'lots::Nobody') },
          { value: 'one', name: t(/* Whom an event card falls on. */ 'lots::One') },
          { value: 'pair', name: t(/* Whom an event card falls on. */ 'lots::A pair') },
          { value: 'half', name: t(/* Whom an event card falls on: half of the people. */ 'lots::Half') },
        ]}
        onChange={(whom: OwnCard['fallsOn'] | 'nobody') =>
          onChange(
            whom === 'nobody' ? { fallsOn: undefined, harm: undefined, doubleRations: undefined } : { fallsOn: whom },
          )
        }
      />
      {fallsOn && (
        <>
          <Switch on={Boolean(harm)} onChange={(on) => onChange({ harm: on ? 'event' : undefined })}>
            {t('They are harmed')}
          </Switch>
          <Switch on={Boolean(doubleRations)} onChange={(on) => onChange({ doubleRations: on || undefined })}>
            {t('They need 2 food at the next rationing')}
          </Switch>
        </>
      )}
    </>
  );
}

/** All of an event card but its title. */
export function CardFields({ card, onChange }: CardFieldsProps): VNode {
  const { text, change, marked = 0, ifShot, prompt = '', quarry = '' } = card;
  const mostMarked = (food: number, wanted: number): number | undefined =>
    Math.min(Math.max(0, food), wanted) || undefined;
  return (
    <>
      <Field
        label={t('Text to read aloud')}
        rows={3}
        value={text}
        most={CARD_TEXT}
        onChange={(text) => onChange({ text })}
      />
      <ChangeSteppers
        change={change}
        most={MOST_CARD_CHANGE}
        onChange={(next) => onChange({ change: next, marked: mostMarked(next.food, marked) })}
      />
      {change.food > 0 && (
        <Stepper
          label={t('Marked rations')}
          value={marked}
          max={change.food}
          onChange={(count) => onChange({ marked: mostMarked(change.food, count) })}
        />
      )}
      <Lots card={card} onChange={onChange} />
      <Switch on={Boolean(ifShot)} onChange={(on) => onChange({ ifShot: on ? NOTHING : undefined, quarry: undefined })}>
        {t('A shot can change it')}
      </Switch>
      {ifShot && (
        <fieldset class="stack">
          <legend class="eyebrow">{t('Instead, if someone spends 1 ammo')}</legend>
          <ChangeSteppers change={ifShot} most={MOST_CARD_CHANGE} onChange={(next) => onChange({ ifShot: next })} />
          <Field
            label={t('What the shot is aimed at')}
            value={quarry}
            most={LIMITS.name}
            onChange={(typed) => onChange({ quarry: typed || undefined })}
          />
        </fieldset>
      )}
      <Field
        label={t('What to play out, if anything')}
        value={prompt}
        most={CARD_PROMPT}
        onChange={(typed) => onChange({ prompt: typed || undefined })}
      />
    </>
  );
}
