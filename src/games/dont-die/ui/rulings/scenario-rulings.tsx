import type { VNode } from 'preact';
import * as v from 'valibot';
import { bind } from '../../../../client/bind';
import type { Draft } from '../../../../client/draft';
import { FreeText, LIMITS, whole } from '../../../../engine';
import { Picks } from '../../../../parts/picks';
import { Ruling, rulingDraft } from '../../../../parts/rulings/ruling';
import { Dialog, Field, Stepper, Switch, t, translate } from '../../../../ui';
import { OPTION_NAMES } from '../../content/terms';
import { Minutes, MOST, OBSTACLE_STATUSES, ObstacleStatus, SIZES, Sides, TypedScenario } from '../../rules/fields';
import { afterCommand } from '../../rules/forecast';
import type { Command } from '../../rules/game';
import { dangerOf, obstacleOf, optionOf } from '../../rules/lookup';
import { SWITCHABLE_OPTIONS } from '../../rules/rulings';
import { doomLimit } from '../../rules/seats';
import type { Closable, Subject } from '../at-table';
import { gameIdeas } from '../parts/game-ideas';
import { STATUS_NAMES } from '../parts/names';
import { GoalFields, SettingFields } from '../parts/scenario-fields';
import { sending } from '../parts/warnings';

const METERS = {
  clock: Minutes,
  tension: whole(1, MOST.seats),
  heroPool: v.array(Sides),
  pointDue: v.optional(v.boolean()),
};

export function MetersRuling(props: Closable): VNode {
  const view = props.table.view.value;
  const draft = rulingDraft(props.table, 'meters', METERS, { ...view, pointDue: undefined });
  const { clock, heroPool } = draft.value;
  const command = { type: 'rule-meters', ...draft.edits } as const;
  const others = (sides: Sides): Sides[] => heroPool.filter((other) => other !== sides);
  return (
    <Ruling {...sending(props, command)} title={t('The numbers')} draft={draft}>
      <Stepper label={t('Clock')} max={view.ruleSet.clockStart} {...bind(draft, 'clock')} />
      <Stepper label={t('Tension')} min={1} max={doomLimit(view)} {...bind(draft, 'tension')} />
      {view.point && clock > 0 && (
        <Switch on={afterCommand(view, command)?.pointDue === true} onChange={(pointDue) => draft.set({ pointDue })}>
          {t('Another Tension Point is waiting')}
        </Switch>
      )}
      {SIZES.map((sides) => (
        <Stepper
          key={sides}
          label={t(/* How many Hero dice of this size there are. */ 'Hero d{sides}s', { sides })}
          value={heroPool.length - others(sides).length}
          max={MOST.heroDice - others(sides).length}
          onChange={(length) => draft.set({ heroPool: [...others(sides), ...Array.from({ length }, () => sides)] })}
        />
      ))}
    </Ruling>
  );
}

export function ScenarioRuling(props: Closable): VNode {
  const draft = rulingDraft(props.table, 'scenario', TypedScenario.entries, props.table.view.value.scenario);
  const scenario = draft.value;
  return (
    <Ruling
      {...sending(props, { type: 'rule-scenario', scenario })}
      title={t('Setting and goal')}
      size="wide"
      draft={draft}
    >
      <SettingFields scenario={scenario} onChange={draft.set} />
      <GoalFields scenario={scenario} onChange={draft.set} />
    </Ruling>
  );
}

/** Each switch is a ruling of its own. */
export function OptionsRuling({ table, onClose }: Closable): VNode {
  const { options } = table.view.value;
  return (
    <Dialog title={t('Options')} onClose={onClose}>
      {SWITCHABLE_OPTIONS.map((option) => (
        <Switch
          key={option}
          on={options.includes(option)}
          detail={translate(OPTION_NAMES[option].changes)}
          onChange={(on) => table.send({ type: 'switch-option', option, on })}
        >
          {translate(OPTION_NAMES[option].name)}
        </Switch>
      ))}
    </Dialog>
  );
}

function CoreSwitch({ draft }: { draft: Draft<{ core: boolean }> }): VNode {
  return (
    <Switch on={draft.value.core} detail={t('Off, it is Situational.')} onChange={(core) => draft.set({ core })}>
      {t(/* A kind of Danger. */ 'Core')}
    </Switch>
  );
}

const NEW_DANGER = { name: FreeText, core: v.boolean() };
const DANGER = { ...NEW_DANGER, locked: v.boolean(), removed: v.boolean(), tallies: whole(0, MOST.tallies) };

export function DangerRuling({ id, ...props }: Subject): VNode {
  const draft = rulingDraft(props.table, id, DANGER, dangerOf(props.table.view.value, id));
  const { value, set } = draft;
  return (
    <Ruling
      {...sending(props, { type: 'rule-danger', danger: id, ...draft.edits })}
      title={t('A Danger')}
      draft={draft}
    >
      <Field label={t('Name')} most={LIMITS.name} {...bind(draft, 'name')} />
      <CoreSwitch draft={draft} />
      <Switch
        on={value.locked}
        detail={t('Until the scene ends or someone dies.')}
        onChange={(locked) => set({ locked })}
      >
        {t(/* Said of a Danger. */ 'Locked')}
      </Switch>
      <Switch on={value.removed} onChange={(removed) => set({ removed })}>
        {t(/* Said of a Danger. */ 'Removed')}
      </Switch>
      <Stepper label={t('Tallies')} max={MOST.tallies} {...bind(draft, 'tallies')} />
    </Ruling>
  );
}

export function NewDanger(props: Closable): VNode {
  const draft = rulingDraft(props.table, 'new-danger', NEW_DANGER, { name: '', core: false });
  return (
    <Ruling {...sending(props, { type: 'rule-new-danger', ...draft.value })} title={t('A new Danger')} draft={draft}>
      <Field
        label={t('Name')}
        most={LIMITS.name}
        ideas={gameIdeas(props.table.view.value, draft.value.core ? 'core' : 'situational')}
        {...bind(draft, 'name')}
      />
      <CoreSwitch draft={draft} />
    </Ruling>
  );
}

export function OptionRuling({ id, ...props }: Subject): VNode {
  const fields = { name: FreeText, lost: v.boolean() };
  const draft = rulingDraft(props.table, id, fields, optionOf(props.table.view.value, id));
  const { name, lost } = draft.value;
  return (
    <Ruling
      {...sending(props, { type: 'rule-option', option: id, name, lost })}
      title={t('A Survival Option')}
      draft={draft}
    >
      <Field most={MOST.phrase} label={t('Name')} {...bind(draft, 'name')} />
      <Switch on={lost} onChange={(on) => draft.set({ lost: on })}>
        {t(/* Said of a Survival Option. */ 'Lost')}
      </Switch>
    </Ruling>
  );
}

export function ObstacleRuling({ id, ...props }: Subject): VNode {
  const fields = { name: FreeText, status: ObstacleStatus };
  const draft = rulingDraft(props.table, id, fields, obstacleOf(props.table.view.value, id));
  const { name, status } = draft.value;
  const statuses = OBSTACLE_STATUSES.map((id) => ({ id, name: translate(STATUS_NAMES[id]) }));
  return (
    <Ruling
      {...sending(props, { type: 'rule-obstacle', obstacle: id, name, status })}
      title={t('An Obstacle')}
      draft={draft}
    >
      <Field most={MOST.phrase} label={t('Name')} {...bind(draft, 'name')} />
      <Picks
        label={t(/* Above a choice of open, cleared or blocked, for an Obstacle. */ 'It is')}
        among={statuses}
        {...bind(draft, 'status')}
      />
    </Ruling>
  );
}

/** A new Obstacle to the Survival Option with this `id`. With an empty `id`, a new Survival Option. */
export function NewWayOut({ id, ...props }: Subject): VNode {
  const draft = rulingDraft(props.table, `new-way-out/${id}`, { name: FreeText }, { name: '' });
  const { name } = draft.value;
  const command: Command = id ? { type: 'rule-new-obstacle', option: id, name } : { type: 'rule-new-option', name };
  return (
    <Ruling {...sending(props, command)} title={id ? t('A new Obstacle') : t('A new Survival Option')} draft={draft}>
      <Field
        most={MOST.phrase}
        label={t('Name')}
        ideas={gameIdeas(props.table.view.value, id ? 'obstacles' : 'waysOut')}
        {...bind(draft, 'name')}
      />
    </Ruling>
  );
}
