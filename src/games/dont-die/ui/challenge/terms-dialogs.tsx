import type { VNode } from 'preact';
import { tidy } from '../../../../engine/names';
import { Button } from '../../../../ui/button';
import { Choice, toggled } from '../../../../ui/choice';
import { Dialog } from '../../../../ui/dialog';
import { Field } from '../../../../ui/field';
import { Fitted } from '../../../../ui/fitted';
import { NEEDS, SITUATIONAL_DANGERS } from '../../content/ideas';
import { checkDangerName } from '../../rules/dangers';
import {
  characterOf,
  living,
  obstacleName,
  optionName,
  optionOf,
  othersThan,
  parentId,
  present,
} from '../../rules/lookup';
import { openObstacles } from '../../rules/survival';
import { type Closable, draftFor } from '../at-table';
import { Group, NameOrIdea, OneNamed } from '../parts/picks';
import type { Planning } from './plan';

export function TheNeed({ table, plan, change, onClose }: Planning & Closable): VNode {
  const view = table.view.value;
  const obstacles = plan.kind === 'plain' ? openObstacles(view) : [];
  return (
    <Dialog
      title="The Need"
      onClose={onClose}
      actions={
        <Button kind="main" onPress={onClose}>
          Done
        </Button>
      }
    >
      <Field
        label="What must be done?"
        value={plan.need ?? ''}
        ideas={NEEDS}
        placeholder="Saying it aloud is enough"
        onChange={(need) => change({ need, obstacle: undefined })}
        onEnter={onClose}
      />
      {obstacles.length > 0 && (
        <Group label="Or an Obstacle: cleared if met, blocked by a Death" class="dd-list">
          {obstacles.map((obstacle) => (
            <Choice
              key={obstacle.id}
              chosen={obstacle.id === plan.obstacle}
              detail={optionName(optionOf(view, parentId(obstacle.id)))}
              onPress={() => change({ obstacle: obstacle.id === plan.obstacle ? undefined : obstacle.id, need: '' })}
            >
              {obstacleName(view, obstacle)}
            </Choice>
          ))}
        </Group>
      )}
      <OneNamed
        label="The Challenger, for the record (optional)"
        among={plan.who ? othersThan(view, characterOf(view, plan.who)) : present(view)}
        value={plan.challenger}
        onChange={(id) => change({ challenger: id === plan.challenger ? undefined : id })}
      />
    </Dialog>
  );
}

export function FreshDanger({ table, plan, change, onClose }: Planning & Closable): VNode {
  const view = table.view.value;
  const draft = draftFor(table, 'fresh-danger', view.round, { name: '' });
  const add = (): void => {
    change({ fresh: [...plan.fresh, tidy(draft.value.name)] });
    draft.clear();
    onClose();
  };
  return (
    <Dialog
      title="A new Danger"
      onClose={onClose}
      actions={
        <Button kind="main" blocked={checkDangerName(view, draft.value.name, plan.fresh)?.reason} onPress={add}>
          Add the Danger
        </Button>
      }
    >
      <p class="muted">It joins the Situational Dangers, and may turn Core at a Tension Point.</p>
      <NameOrIdea
        label="The Danger"
        value={draft.value.name}
        ideas={SITUATIONAL_DANGERS}
        taken={[...view.dangers, ...plan.fresh.map((name) => ({ name }))]}
        onChange={(name) => draft.set({ name })}
      />
    </Dialog>
  );
}

export function Interference({ table, plan, change, onClose }: Planning & Closable): VNode {
  const others = living(table.view.value).filter(({ id }) => id !== plan.who);
  const pick = (id: string): void => {
    change({ rivals: toggled(plan.rivals, id) });
    onClose();
  };
  return (
    <Dialog title="Who interferes?" onClose={onClose}>
      <p class="muted">A character who acts against the roller is one more Danger. Only the defender rolls.</p>
      <div class="tiles">
        {others.map(({ id, name }) => (
          <Choice key={id} chosen={plan.rivals.includes(id)} onPress={() => pick(id)}>
            <Fitted text={name} />
          </Choice>
        ))}
      </div>
    </Dialog>
  );
}
