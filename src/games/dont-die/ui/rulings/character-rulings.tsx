import { HeartPulse, Pencil, Plus, Skull } from 'lucide-preact';
import type { ComponentType, VNode } from 'preact';
import * as v from 'valibot';
import { bind } from '../../../../client/bind';
import { FreeText, isolate, LIMITS, OptionalId, whole } from '../../../../engine';
import { CommandDialog } from '../../../../parts/command-dialog';
import { Picks } from '../../../../parts/picks';
import { PlayerRuling } from '../../../../parts/rulings/player-ruling';
import { Ruling, rulingDraft } from '../../../../parts/rulings/ruling';
import { Button, Dialog, Field, OneOf, Stepper, translate, useDialog } from '../../../../ui';
import { PERSONAL_IDEAS } from '../../content/ideas';
import { KIND_NAMES } from '../../content/terms';
import { ASSET_KINDS, AssetKind, MOST, SIZES } from '../../rules/fields';
import { whyNot } from '../../rules/forecast';
import type { Command } from '../../rules/game';
import { assetOf, characterOf, playerOf } from '../../rules/lookup';
import type { Subject } from '../at-table';
import { assetTile, inSheetOrder } from '../parts/asset';
import { sending, warningFor } from '../parts/warnings';

const DICE = ['noted', ...SIZES, 'lost'] as const;
const ASSET = { name: FreeText, die: v.picklist(DICE), charges: whole(0, 2), marks: whole(0, MOST.marks) };

function AssetRuling({ id, ...props }: Subject): VNode {
  const asset = assetOf(props.table.view.value, id);
  const { kind, sides, lost } = asset;
  const draft = rulingDraft(props.table, id, ASSET, { ...asset, die: sides ?? (lost ? 'lost' : 'noted') });
  const dice = DICE.filter((die) => die !== 'noted' || kind === 'failure');
  const options = dice.map((value) => ({ value, name: typeof value === 'number' ? `d${value}` : value }));
  return (
    <Ruling
      {...sending(props, { type: 'rule-asset', asset: id, ...draft.edits })}
      title={`A ${translate(KIND_NAMES[kind])}`}
      draft={draft}
    >
      <Field label="Name" most={LIMITS.name} {...bind(draft, 'name')} />
      <OneOf label="Die" options={options} {...bind(draft, 'die')} />
      {kind === 'failure' ? (
        <Stepper label="Marks" max={MOST.marks} {...bind(draft, 'marks')} />
      ) : (
        <Stepper label="Charges" max={2} {...bind(draft, 'charges')} />
      )}
    </Ruling>
  );
}

function NewAsset({ id, ...props }: Subject): VNode {
  const fields = { kind: AssetKind, name: FreeText, against: OptionalId };
  const draft = rulingDraft(props.table, `new-asset/${id}`, fields, { kind: 'knack', name: '' });
  const kinds = ASSET_KINDS.map((value) => ({ value, name: translate(KIND_NAMES[value]) }));
  const { kind } = draft.value;
  return (
    <Ruling {...sending(props, { type: 'rule-new-asset', who: id, ...draft.value })} title="A new Asset" draft={draft}>
      <OneOf label="Kind" options={kinds} {...bind(draft, 'kind')} />
      {kind === 'failure' ? (
        <Picks label="Against" among={props.table.view.value.dangers} {...bind(draft, 'against')} />
      ) : (
        <Field label="Name" most={LIMITS.name} ideas={PERSONAL_IDEAS[kind]} {...bind(draft, 'name')} />
      )}
    </Ruling>
  );
}

function Rename({ id, ...props }: Subject): VNode {
  const view = props.table.view.value;
  const fields = { name: FreeText, archetype: FreeText, fear: FreeText };
  const draft = rulingDraft(props.table, id, fields, characterOf(view, id));
  return (
    <Ruling {...sending(props, { type: 'rename', id, names: draft.edits })} title="Rename" draft={draft}>
      <Field label="Name" most={LIMITS.name} {...bind(draft, 'name')} />
      <Field label="Archetype" most={LIMITS.name} {...bind(draft, 'archetype')} />
      {view.ruleSet.fears && <Field label="Fear" most={LIMITS.name} {...bind(draft, 'fear')} />}
    </Ruling>
  );
}

export function CharacterRulings({ table, id, onClose }: Subject): VNode {
  const { name, assets, fate } = characterOf(table.view.value, id);
  const dead = fate !== undefined && fate.cause !== 'left';
  const life: Command = { type: 'rule-life', who: id, alive: dead };
  const action = dead ? 'Rule alive' : 'Rule dead';
  const [editing, edit, close] = useDialog<{ Editor: ComponentType<Subject>; id: string }>();
  const [warning, warn, dismiss] = useDialog<string>();
  const ruleLife = (): unknown => {
    const words = warningFor(table.view.value, life);
    return words ? warn(words) : table.send(life);
  };
  const actions = (
    <>
      <Button big icon={Pencil} onPress={() => edit({ Editor: Rename, id })}>
        Rename
      </Button>
      <Button big icon={Plus} onPress={() => edit({ Editor: NewAsset, id })}>
        Add an Asset
      </Button>
      <Button big kind={dead ? 'plain' : 'grave'} icon={dead ? HeartPulse : Skull} onPress={ruleLife}>
        {action}
      </Button>
    </>
  );
  const tiles = inSheetOrder(assets).map(assetTile);
  return (
    <>
      <Dialog title={`Correct ${isolate(name)}`} size="wide" actions={actions} onClose={onClose}>
        <Picks label="Assets" class="dd-fields" among={tiles} onChange={(id) => edit({ Editor: AssetRuling, id })} />
      </Dialog>
      {warning && (
        <CommandDialog table={table} title="Make this ruling?" action={action} commands={life} onClose={dismiss}>
          <p>{warning}</p>
        </CommandDialog>
      )}
      {editing && <editing.Editor table={table} id={editing.id} onClose={close} />}
    </>
  );
}

export function SeatRuling({ id, ...props }: Subject): VNode {
  const view = props.table.view.value;
  const command: Command = { type: 'leave', player: id };
  const asks = <p>The character leaves the story, and can come back. Doom comes no sooner.</p>;
  return (
    <PlayerRuling<Command>
      {...props}
      player={playerOf(view, id)}
      rename={(name) => ({ type: 'rename', id, names: { name } })}
      leave={{ command, asks, blocked: whyNot(view, command), dialog: { warning: warningFor(view, command) } }}
    />
  );
}
