import { Plus, Strikethrough } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { FreeText, msg } from '../../../../engine';
import { PlayerRuling } from '../../../../parts/rulings/player-ruling';
import { Button, Field, OneOf, Stepper, Switch, t, translate } from '../../../../ui';
import { TRAITS } from '../../content/ideas';
import { Change, Health, type Moment } from '../../rules/fields';
import type { Command } from '../../rules/game';
import { When, whenOf } from '../../rules/moments';
import { find } from '../../rules/people';
import { presumedDeath, presumedExit } from '../../rules/standing';
import { NOTHING } from '../../rules/supplies';
import { ChangeSteppers } from '../change-steppers';
import { correctionDraft } from './correction-draft';
import { removal } from './remove-player';
import { MOST_CORRECTION, type RulingProps, SECRET_COUNTS } from './room-rulings';

const FIELDS = {
  health: Health,
  /** A time is held from the tap on Dead or Outside, so that the siren cannot move it into the night. */
  died: v.optional(When),
  inside: v.boolean(),
  left: v.optional(When),
  bug: v.boolean(),
  pocket: Change,
  pocketToStore: v.boolean(),
  prepper: v.boolean(),
  /** The traits on record that have not been struck. */
  kept: v.array(v.string()),
  /** New traits, one a line. They are held as typed text, so that they outlast Close. */
  added: FreeText,
  trait: FreeText,
};

interface WhenProps {
  label: string;
  when: When;
  now: Moment;
  onChange(when: When): void;
}

function PickWhen({ label, when, now, onChange }: WhenProps): VNode {
  const hadNight = (day: number): boolean => day <= now.daysPassed;
  const times = [
    { value: false, name: t('By day') },
    { value: true, name: t('By night'), blocked: hadNight(when.day) ? undefined : msg('That night has not come yet.') },
  ];
  return (
    <>
      <Stepper
        label={label}
        value={when.day}
        min={1}
        max={now.day}
        onChange={(day) => onChange({ day, night: when.night && hadNight(day) })}
      />
      <OneOf
        label={t('Before or after that day’s siren?')}
        options={times}
        value={when.night}
        onChange={(night) => onChange({ ...when, night })}
      />
    </>
  );
}

export function PersonRuling({ dialog, ...props }: RulingProps & { dialog: { who?: string } }): VNode | null {
  const view = props.table.view.value;
  const person = find(view, dialog.who);
  if (!person) return null;
  const who = person.id;
  const draft = correctionDraft(props.table, `person/${who}`, FIELDS, {
    health: person.health,
    inside: !person.left,
    bug: person.bug,
    pocket: NOTHING,
    pocketToStore: false,
    prepper: false,
    kept: person.traits,
    added: '',
    trait: '',
  });
  const { set } = draft;
  const { health, inside, bug, pocket, pocketToStore, prepper, kept, added, trait } = draft.value;
  const { died = whenOf(presumedDeath(view, person)), left = whenOf(presumedExit(view, person)) } = draft.value;
  const { kept: _kept, added: _added, trait: _trait, ...facts } = draft.edits;
  const fresh = added.split('\n').filter(Boolean);
  const traits = [...kept, ...fresh, trait.trim()].filter(Boolean);
  const sameTraits = traits.join('\n') === person.traits.join('\n');
  const healths = [
    { value: 'well', name: t(/* Healthy. */ 'Well') },
    { value: 'unwell', name: t('Unwell') },
    { value: 'dead', name: t('Dead') },
  ] as const;
  const places = [
    { value: 'inside', name: t('Inside') },
    { value: 'outside', name: t('Outside') },
  ] as const;
  const addTrait = (): void => set({ added: [...fresh, trait.trim()].join('\n'), trait: '' });
  const strike = (at: number): void =>
    set(
      at < kept.length ? { kept: kept.toSpliced(at, 1) } : { added: fresh.toSpliced(at - kept.length, 1).join('\n') },
    );
  return (
    <PlayerRuling<Command>
      {...props}
      size="wide"
      player={person}
      rename={(name) => ({ type: 'rename', who, name })}
      commands={[{ type: 'rule-person', who, ...facts, traits: sameTraits ? undefined : traits }]}
      leave={removal(props.table, person)}
      draft={draft}
    >
      <div class="tiles gs-halves">
        <div class="stack">
          <OneOf
            label={t('Health')}
            options={healths}
            value={health}
            onChange={(next) => set({ health: next, died, pocketToStore: false })}
          />
          {health === 'dead' && (
            <PickWhen label={t('Died on day')} when={died} now={view} onChange={(when) => set({ died: when })} />
          )}
          <OneOf
            label={t(/* A noun: inside or outside. */ 'person::Place')}
            options={places}
            value={inside ? 'inside' : 'outside'}
            onChange={(place) => set({ inside: place === 'inside', left, pocketToStore: false })}
          />
          {!inside && (
            <PickWhen label={t('Went out on day')} when={left} now={view} onChange={(when) => set({ left: when })} />
          )}
          {inside && health !== 'dead' && (
            <Switch on={bug} onChange={(on) => set({ bug: on })}>
              {t('Needs 2 food tonight')}
            </Switch>
          )}
          {inside && health === 'dead' && !view.options.tokens && (
            <Switch
              on={pocketToStore}
              detail={view.options.closedBooks ? undefined : t('The room will see its food and medicine.')}
              onChange={(on) => set({ pocketToStore: on })}
            >
              {t('Empty the pocket into the store')}
            </Switch>
          )}
          {who !== view.prepper && (
            <Switch on={prepper} onChange={(on) => set({ prepper: on })}>
              {t(/* Gives this person the role. */ 'Make the Prepper')}
            </Switch>
          )}
        </div>
        <div class="stack">
          {!view.options.tokens && (
            <>
              <p class="eyebrow">{t('Pocket')}</p>
              <ChangeSteppers change={pocket} most={MOST_CORRECTION} onChange={(pocket) => set({ pocket })} />
              <small class="muted">{translate(SECRET_COUNTS)}</small>
            </>
          )}
          <Field
            label={t('Another trait')}
            ideas={TRAITS}
            value={trait}
            onChange={(trait) => set({ trait })}
            onEnter={addTrait}
          >
            <Button
              icon={Plus}
              aria-label={t('Add the trait')}
              blocked={trait.trim() ? undefined : msg('Type a trait first.')}
              onPress={addTrait}
            />
          </Field>
          {[...kept, ...fresh].map((text, at) => (
            <Button key={at} icon={Strikethrough} class="button-row" onPress={() => strike(at)}>
              {t(/* A verb: cross out. */ 'Strike “{trait}”', { trait: text })}
            </Button>
          ))}
        </div>
      </div>
    </PlayerRuling>
  );
}
