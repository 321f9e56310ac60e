import type { VNode } from 'preact';
import { LIMITS, type Message, msg } from '../../../../engine';
import { checkLength, Field, OneOf, t, translate } from '../../../../ui';
import { GENRES, PLACES, SCENARIO_GOALS, TIMES } from '../../content/ideas';
import { GOAL_KIND_NAMES } from '../../content/terms';
import { GOAL_KINDS, MOST, type Scenario } from '../../rules/fields';

interface ScenarioProps {
  scenario: Scenario;
  onChange(changes: Partial<Scenario>): void;
}

const SETTING = [
  {
    part: 'genre',
    label: msg('Genre'),
    subject: msg(/* Begins a sentence about a text that is too long. */ 'The scenario’s genre'),
    ideas: GENRES,
  },
  {
    part: 'place',
    label: msg('Place'),
    subject: msg(/* Begins a sentence about a text that is too long. */ 'The scenario’s place'),
    ideas: PLACES,
  },
  {
    part: 'time',
    label: msg(/* When the story is set. */ 'Time'),
    subject: msg(/* Begins a sentence about a text that is too long. */ 'The scenario’s time'),
    ideas: TIMES,
  },
  {
    part: 'title',
    label: msg('Title (optional)'),
    subject: msg(/* Begins a sentence about a text that is too long. */ 'The scenario’s title'),
    ideas: undefined,
  },
] as const;

export const checkSetting = (scenario: Scenario): Message | undefined =>
  SETTING.map(({ part, subject }) => checkLength(subject, scenario[part], LIMITS.name)).find(Boolean);

export const checkGoal = ({ goal }: Scenario): Message | undefined =>
  checkLength(msg(/* Begins a sentence about a text that is too long. */ 'The scenario’s goal'), goal, MOST.phrase);

export function SettingFields({ scenario, onChange }: ScenarioProps): VNode {
  return (
    <div class="dd-fields">
      {SETTING.map(({ part, label, ideas }) => (
        <Field
          key={part}
          label={translate(label)}
          ideas={ideas}
          value={scenario[part]}
          most={LIMITS.name}
          onChange={(text) => onChange({ [part]: text })}
        />
      ))}
    </div>
  );
}

type Goal = Pick<Scenario, 'goalKind' | 'goal'>;

export function GoalFields({ scenario, onChange }: { scenario: Goal; onChange(changes: Partial<Goal>): void }): VNode {
  return (
    <div class="dd-fields dd-goal-fields">
      <OneOf
        label={t('What will you do about the central disaster?')}
        value={scenario.goalKind}
        options={GOAL_KINDS.map((value) => ({ value, name: translate(GOAL_KIND_NAMES[value]) }))}
        onChange={(goalKind) => onChange({ goalKind })}
      />
      <Field
        label={t('The goal')}
        value={scenario.goal}
        most={MOST.phrase}
        ideas={SCENARIO_GOALS[scenario.goalKind]}
        onChange={(goal) => onChange({ goal })}
      />
    </div>
  );
}
