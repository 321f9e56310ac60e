import type { VNode } from 'preact';
import type { Phrase } from '../../../../engine';
import { LIMITS } from '../../../../engine';
import { checkLength, Field, OneOf, translate } from '../../../../ui';
import { GENRES, PLACES, SCENARIO_GOALS, TIMES } from '../../content/ideas';
import { GOAL_KIND_NAMES } from '../../content/terms';
import { GOAL_KINDS, MOST, type Scenario } from '../../rules/fields';

interface ScenarioProps {
  scenario: Scenario;
  onChange(changes: Partial<Scenario>): void;
}

const SETTING = [
  { part: 'genre', label: 'Genre', ideas: GENRES },
  { part: 'place', label: 'Place', ideas: PLACES },
  { part: 'time', label: 'Time', ideas: TIMES },
  { part: 'title', label: 'Title (optional)' },
] as const;

export const checkSetting = (scenario: Scenario): Phrase | undefined =>
  SETTING.map(({ part }) => checkLength(`The scenario’s ${part}`, scenario[part], LIMITS.name)).find(Boolean);

export const checkGoal = ({ goal }: Scenario): Phrase | undefined =>
  checkLength('The scenario’s goal', goal, MOST.phrase);

export function SettingFields({ scenario, onChange }: ScenarioProps): VNode {
  return (
    <div class="dd-fields">
      {SETTING.map(({ part, ...field }) => (
        <Field
          key={part}
          {...field}
          value={scenario[part]}
          most={LIMITS.name}
          onChange={(text) => onChange({ [part]: text })}
        />
      ))}
    </div>
  );
}

export function GoalFields({ scenario, onChange }: ScenarioProps): VNode {
  return (
    <div class="dd-fields">
      <OneOf
        label="What will you do about the central disaster?"
        value={scenario.goalKind}
        options={GOAL_KINDS.map((value) => ({ value, name: translate(GOAL_KIND_NAMES[value]) }))}
        onChange={(goalKind) => onChange({ goalKind })}
      />
      <Field
        label="The goal"
        value={scenario.goal}
        most={MOST.phrase}
        ideas={SCENARIO_GOALS[scenario.goalKind]}
        onChange={(goal) => onChange({ goal })}
      />
    </div>
  );
}
