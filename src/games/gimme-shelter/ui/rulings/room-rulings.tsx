import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { listed } from '../../../../engine/words';
import { Button } from '../../../../ui/button';
import { Choice, OneOf } from '../../../../ui/choice';
import { Field } from '../../../../ui/field';
import { Stepper } from '../../../../ui/stepper';
import { MOST_DAYS } from '../../rules/fields';
import { present } from '../../rules/people';
import { STORE } from '../../rules/pockets';
import { NOTHING } from '../../rules/supplies';
import { households } from '../../rules/view';
import { ChangeSteppers } from '../change-steppers';
import { PickPeople } from '../pickers';
import { type InDialog, sendAndClose } from '../table';

const MOST_CORRECTION = 200;

export function SuppliesRuling({ holder, ...props }: InDialog & { holder: string }): VNode {
  const change = useSignal(NOTHING);
  const inStore = holder === STORE;
  return (
    <div class="stack">
      <ChangeSteppers
        change={change.value}
        most={MOST_CORRECTION}
        held={inStore ? props.table.view.value.store : undefined}
        onChange={(next) => (change.value = next)}
      />
      <small class="muted">A secret count stays secret: it goes up or down by this much, and stops at 0.</small>
      <Button
        kind="outline"
        onPress={() => sendAndClose(props, { type: 'rule-supplies', holder, change: change.value })}
      >
        Correct the {inStore ? 'store' : 'pocket'}
      </Button>
    </div>
  );
}

export function StoreRuling(props: InDialog): VNode {
  const marked = useSignal(props.table.view.value.marked ?? 0);
  return (
    <div class="gs-halves">
      <SuppliesRuling {...props} holder={STORE} />
      <div class="stack">
        <Stepper label="Marked rations" value={marked.value} onChange={(count) => (marked.value = count)} />
        <small class="muted">How much of the store’s food harms whoever eats it.</small>
        <Button kind="outline" onPress={() => sendAndClose(props, { type: 'rule-marked', marked: marked.value })}>
          Correct the marked rations
        </Button>
      </div>
    </div>
  );
}

export function ControlRuling(props: InDialog): VNode {
  const view = props.table.view.value;
  const give = (who?: string): unknown => sendAndClose(props, { type: 'rule-control', who });
  return (
    <>
      <PickPeople label="Who controls the store?" people={present(view)} chosen={[view.control.who]} onPick={give} />
      <Choice chosen={!view.control.who} onPress={() => give()}>
        The vote
      </Choice>
    </>
  );
}

export function DayRuling(props: InDialog): VNode {
  const day = useSignal(props.table.view.value.day);
  return (
    <div class="gs-halves">
      <div class="stack">
        <Stepper label="Day" value={day.value} min={1} max={MOST_DAYS} onChange={(next) => (day.value = next)} />
        <small class="muted">This changes the days passed, and so the fate of whoever leaves from now on.</small>
        <Button kind="outline" onPress={() => sendAndClose(props, { type: 'rule-day', day: day.value })}>
          Make it day {day.value}
        </Button>
      </div>
    </div>
  );
}

export function NewPlayer(props: InDialog): VNode {
  const { table } = props;
  const name = table.draft('new-player', '');
  const family = useSignal('');
  const homes = households(table.view.value).filter((home) => home.family);
  const options = homes.map(({ id, members }) => ({
    value: id,
    name: listed(
      members.map((member) => member.name),
      3,
    ),
  }));
  async function add(): Promise<void> {
    if (!(await table.send({ type: 'add-player', name: name.value, family: family.value || undefined }))) return;
    name.value = '';
    props.onClose();
  }
  return (
    <>
      <Field label="Name" value={name.value} onChange={(text) => (name.value = text)} onEnter={() => void add()}>
        <Button kind="outline" onPress={add}>
          Add the player
        </Button>
      </Field>
      <OneOf
        label="Family"
        options={[{ value: '', name: 'On their own' }, ...options]}
        value={family.value}
        onChange={(id) => (family.value = id)}
      />
    </>
  );
}
