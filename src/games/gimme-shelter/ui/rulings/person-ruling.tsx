import { type Signal, useSignal } from '@preact/signals';
import { HardHat, Plus, Strikethrough, UserMinus } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../../../ui/button';
import { OneOf, Switch } from '../../../../ui/choice';
import { Dialog } from '../../../../ui/dialog';
import { Field } from '../../../../ui/field';
import { TRAITS } from '../../content/ideas';
import type { Command } from '../../rules/game';
import { isNothing, NOTHING } from '../../rules/supplies';
import type { Person } from '../../rules/view';
import { type AtTable, type InDialog, sendAndClose } from '../table';
import { ruleAndClose, SuppliesChange } from './room-rulings';

const HEALTHS = [
  { value: 'well', name: 'Well' },
  { value: 'unwell', name: 'Unwell' },
  { value: 'dead', name: 'Dead' },
] as const;

const PLACES = [
  { value: 'inside', name: 'Inside' },
  { value: 'outside', name: 'Outside' },
] as const;

function Traits({
  table,
  person: { id: who, traits },
  typed,
}: AtTable & { person: Person; typed: Signal<string> }): VNode {
  const set = (next: string[]): Promise<boolean> => table.send({ type: 'set-traits', who, traits: next });
  async function add(): Promise<void> {
    if (await set([...traits, typed.value])) typed.value = '';
  }
  return (
    <>
      <Field label="Another trait" ideas={TRAITS} value={typed.value} onChange={(text) => (typed.value = text)}>
        <Button
          icon={Plus}
          aria-label="Add the trait"
          blocked={typed.value.trim() ? undefined : 'Type a trait first.'}
          onPress={add}
        />
      </Field>
      {traits.map((trait, at) => (
        <Button key={at} icon={Strikethrough} class="button-row" onPress={() => set(traits.toSpliced(at, 1))}>
          Strike “{trait}”
        </Button>
      ))}
    </>
  );
}

/** A tile is a ruling at once, and the dialog stays open for the next. Done makes whatever was typed or counted. */
export function PersonRuling({ person, ...props }: InDialog & { person: Person }): VNode {
  const { table, onClose } = props;
  const who = person.id;
  const name = useSignal(person.name);
  const rule = (command: Command): void => void table.send(command);
  const trait = useSignal('');
  const pocket = useSignal(NOTHING);
  async function finish(): Promise<void> {
    const traits = [...person.traits, trait.value];
    // What can be refused goes first, so that a second try never counts the pocket twice.
    await ruleAndClose(props, [
      name.value !== person.name && { type: 'rename', who, name: name.value },
      trait.value.trim() !== '' && { type: 'set-traits', who, traits },
      !isNothing(pocket.value) && { type: 'rule-supplies', holder: who, change: pocket.value },
    ]);
  }
  const isPrepper = who === table.view.value.prepper;
  const removal = { type: 'remove-player', who } as const;
  return (
    <Dialog
      title={`A ruling on ${person.name}`}
      size="wide"
      onClose={onClose}
      actions={
        <>
          <Button
            big
            kind="grave"
            icon={UserMinus}
            blocked={table.check(removal)?.reason}
            onPress={() => sendAndClose(props, removal)}
          >
            Remove player
          </Button>
          {!isPrepper && (
            <Button big icon={HardHat} onPress={() => rule({ type: 'recast-prepper', who })}>
              Make the Prepper
            </Button>
          )}
          <Button kind="main" onPress={finish}>
            Done
          </Button>
        </>
      }
    >
      <div class="gs-halves">
        <div class="stack">
          <OneOf
            label="Health"
            options={HEALTHS}
            value={person.health}
            onChange={(health) => rule({ type: 'rule-health', who, health })}
          />
          <OneOf
            label="Place"
            options={PLACES}
            value={person.left ? 'outside' : 'inside'}
            onChange={(place) => rule({ type: 'rule-place', who, inside: place === 'inside' })}
          />
          <Switch on={person.bug} onChange={(bug) => rule({ type: 'rule-appetite', who, bug })}>
            Needs 2 food tonight
          </Switch>
          <Field
            label="Name"
            value={name.value}
            onChange={(text) => (name.value = text)}
            onEnter={() => void finish()}
          />
        </div>
        <div class="stack">
          <p class="eyebrow">Pocket</p>
          <SuppliesChange change={pocket} />
          <Traits table={table} person={person} typed={trait} />
        </div>
      </div>
    </Dialog>
  );
}
