import type { VNode } from 'preact';
import { OneOf } from '../../../../ui/choice';
import { Field } from '../../../../ui/field';
import { GENRES, PLACES, SCENARIO_GOALS, TIMES } from '../../content/ideas';
import { GOAL_KIND_NAMES } from '../../content/terms';
import { GOAL_KINDS, type Scenario } from '../../rules/fields';

interface ScenarioProps {
  scenario: Scenario;
  onChange(changes: Partial<Scenario>): void;
}

export function SettingFields({ scenario, onChange }: ScenarioProps): VNode {
  return (
    <div class="dd-fields">
      <Field label="Genre" value={scenario.genre} ideas={GENRES} onChange={(genre) => onChange({ genre })} />
      <Field label="Place" value={scenario.place} ideas={PLACES} onChange={(place) => onChange({ place })} />
      <Field label="Time" value={scenario.time} ideas={TIMES} onChange={(time) => onChange({ time })} />
      <Field label="Title (optional)" value={scenario.title} onChange={(title) => onChange({ title })} />
    </div>
  );
}

export function GoalFields({ scenario, onChange }: ScenarioProps): VNode {
  return (
    <div class="dd-fields">
      <OneOf
        label="What will you do about the central disaster?"
        value={scenario.goalKind}
        options={GOAL_KINDS.map((value) => ({ value, name: GOAL_KIND_NAMES[value] }))}
        onChange={(goalKind) => onChange({ goalKind })}
      />
      <Field
        label="The goal"
        value={scenario.goal}
        ideas={SCENARIO_GOALS[scenario.goalKind]}
        onChange={(goal) => onChange({ goal })}
      />
    </div>
  );
}
