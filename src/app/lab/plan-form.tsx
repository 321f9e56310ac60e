import { useSignal } from '@preact/signals';
import { Play } from 'lucide-preact';
import type { VNode } from 'preact';
import type { LabKit, Setting } from '../../engine/bots';
import { ONLY_BOTS } from '../../lab/findings';
import { usualSetting } from '../../lab/setting';
import type { Plan } from '../../lab/tally';
import { Picks } from '../../parts/picks';
import { Button } from '../../ui/button';
import { OneOf, Switch, toggled } from '../../ui/choice';
import { Field } from '../../ui/field';
import { Screen } from '../../ui/screen';
import { Stepper } from '../../ui/stepper';
import { t, translate } from '../../ui/translate';
import { coverOf } from '../covers';
import { LAB_KITS, labKitOf } from './lab-kits';
import { SIDE_NAMES, settingInWords } from './setting-words';

const SIZES = [100, 1000, 10_000, 100_000];

interface SettingFieldsProps {
  kit: LabKit;
  setting: Setting;
  onChange(change: Partial<Setting>): void;
}

function SettingFields({ kit, setting, onChange }: SettingFieldsProps): VNode {
  const { players, style, mode, options, dials } = setting;
  const modes = Object.entries(kit.modes).map(([id, name]) => ({ id, name }));
  const styles = Object.entries(kit.styles).map(([id, { name }]) => ({ id, name }));
  const switches = Object.entries(kit.options).map(([id, { name }]) => ({ id, name }));
  function turn(id: string, value: number | undefined): void {
    const { [id]: _, ...others } = dials;
    onChange({ dials: value === undefined ? others : { ...others, [id]: value } });
  }
  return (
    <div class="stack">
      <div class="lab-steppers">
        <Stepper
          label={t('Players')}
          min={kit.players.fewest}
          max={kit.players.most}
          value={players}
          onChange={(players) => onChange({ players })}
        />
        {Object.entries(kit.dials).map(([id, { name, min, max, written }]) => (
          <Stepper
            key={id}
            label={translate(name)}
            min={min}
            max={max}
            value={dials[id] ?? written(setting)}
            onChange={(value) => turn(id, value === written(setting) ? undefined : value)}
          />
        ))}
      </div>
      <Picks label={t('How the bots play')} among={styles} value={style} onChange={(style) => onChange({ style })} />
      <p class="muted">{translate(kit.styles[style]?.about)}</p>
      {mode && <Picks label={t('Mode')} among={modes} value={mode} onChange={(mode) => onChange({ mode })} />}
      <Picks
        label={t('Options')}
        among={switches}
        value={options}
        onChange={(id) => onChange({ options: toggled(options, id).filter((on) => on !== kit.options[id]?.excludes) })}
      />
    </div>
  );
}

interface PlanFormProps {
  plan: Plan;
  onChange(plan: Plan): void;
  onRun(): void;
}

export function PlanForm({ plan, onChange, onRun }: PlanFormProps): VNode {
  const kit = labKitOf(plan.game);
  const { settings } = plan;
  const picked = useSignal(1);
  const side = Math.min(picked.value, settings.length - 1);
  const [first = usualSetting(kit)] = settings;
  const setting = settings[side] ?? first;
  const change = (changes: Partial<Plan>): void => onChange({ ...plan, ...changes });
  return (
    <Screen
      prompt={translate(ONLY_BOTS)}
      actions={
        <Button kind="main" icon={Play} onPress={onRun}>
          {t(/* Starts the bots’ games. */ 'Run')}
        </Button>
      }
    >
      <div class="scrolls">
        <div class="lab-form">
          <div class="stack">
            <Picks
              label={t('Game')}
              among={LAB_KITS.map(({ id }) => ({ id, name: coverOf(id)?.title ?? id }))}
              value={plan.game}
              onChange={(game) => game !== plan.game && change({ game, settings: [usualSetting(labKitOf(game))] })}
            />
            <Picks
              label={t('How many games')}
              among={SIZES.map((id) => ({ id, name: t('{count, number}', { count: id }) }))}
              value={plan.games}
              onChange={(games) => change({ games })}
            />
            <Field
              label={t('Seed: the same one gives the same figures')}
              value={plan.seed}
              onChange={(seed) => change({ seed })}
            />
            <Switch on={settings.length > 1} onChange={(on) => change({ settings: on ? [first, first] : [first] })}>
              {t('Compare two settings')}
            </Switch>
            {settings.length > 1 && (
              <OneOf
                label={t('Setting to change')}
                options={settings.map((one, value) => ({
                  value,
                  name: t('Setting {side}', { side: SIDE_NAMES[value] ?? '' }),
                  detail: translate(settingInWords(kit, one)),
                }))}
                value={side}
                onChange={(value) => {
                  picked.value = value;
                }}
              />
            )}
          </div>
          <SettingFields
            kit={kit}
            setting={setting}
            onChange={(changes) =>
              change({ settings: settings.map((one, at) => (at === side ? { ...one, ...changes } : one)) })
            }
          />
        </div>
      </div>
    </Screen>
  );
}
