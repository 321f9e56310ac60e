import { HeartPulse, Pencil, Plus, Skull } from 'lucide-preact';
import type { ComponentType, VNode } from 'preact';
import * as v from 'valibot';
import { bind } from '../../../../client/bind';
import { FreeText, LIMITS, type Message, msg, OptionalId, whole } from '../../../../engine';
import { CommandDialog } from '../../../../parts/command-dialog';
import { Picks } from '../../../../parts/picks';
import { PlayerRuling } from '../../../../parts/rulings/player-ruling';
import { Ruling, rulingDraft } from '../../../../parts/rulings/ruling';
import { Button, Dialog, Field, OneOf, Stepper, t, translate, useDialog } from '../../../../ui';
import { KIND_NAMES } from '../../content/terms';
import { knownDangers } from '../../rules/dangers';
import { ASSET_KINDS, AssetKind, MOST, SIZES } from '../../rules/fields';
import { whyNot } from '../../rules/forecast';
import type { Command } from '../../rules/game';
import { assetOf, characterOf, playerOf } from '../../rules/lookup';
import type { Subject } from '../at-table';
import { assetTile, inSheetOrder } from '../parts/asset';
import { gameIdeas } from '../parts/game-ideas';
import { sending, warningFor } from '../parts/warnings';

const DICE = ['noted', ...SIZES, 'lost'] as const;
const ASSET = { name: FreeText, die: v.picklist(DICE), charges: whole(0, 2), marks: whole(0, MOST.marks) };

const NO_DIE = {
  noted: msg(/* A Failure that is written down, and has no die yet. */ 'noted'),
  lost: msg(/* An Asset that has lost its die for good. */ 'asset::lost'),
};
const TITLES: Record<AssetKind, Message> = {
  quality: msg('A Quality'),
  knack: msg('A Knack'),
  tool: msg('A Tool'),
  goal: msg('A Goal'),
  failure: msg('A Failure'),
};

function AssetRuling({ id, ...props }: Subject): VNode {
  const asset = assetOf(props.table.view.value, id);
  const { kind, sides, lost } = asset;
  const draft = rulingDraft(props.table, id, ASSET, { ...asset, die: sides ?? (lost ? 'lost' : 'noted') });
  const dice = DICE.filter((die) => die !== 'noted' || kind === 'failure');
  const options = dice.map((value) => ({
    value,
    name: typeof value === 'number' ? t('d{sides}', { sides: value }) : translate(NO_DIE[value]),
  }));
  return (
    <Ruling
      {...sending(props, { type: 'rule-asset', asset: id, ...draft.edits })}
      title={translate(TITLES[kind])}
      draft={draft}
    >
      <Field label={t('Name')} most={LIMITS.name} {...bind(draft, 'name')} />
      <OneOf label={t(/* A noun: one of the dice. */ 'Die')} options={options} {...bind(draft, 'die')} />
      {kind === 'failure' ? (
        <Stepper label={t(/* A noun: the marks on a Failure. */ 'Marks')} max={MOST.marks} {...bind(draft, 'marks')} />
      ) : (
        <Stepper label={t(/* A noun: the Charges on an Asset. */ 'Charges')} max={2} {...bind(draft, 'charges')} />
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
    <Ruling
      {...sending(props, { type: 'rule-new-asset', who: id, ...draft.value })}
      title={t('A new Asset')}
      draft={draft}
    >
      <OneOf label={t(/* Of Asset. */ 'asset::Kind')} options={kinds} {...bind(draft, 'kind')} />
      {kind === 'failure' ? (
        <Picks
          label={t(/* Above a choice of the Danger that a Failure is named after. */ 'Against')}
          among={knownDangers(props.table.view.value)}
          {...bind(draft, 'against')}
        />
      ) : (
        <Field
          label={t('Name')}
          most={LIMITS.name}
          ideas={gameIdeas(props.table.view.value, kind === 'tool' ? 'tools' : kind)}
          {...bind(draft, 'name')}
        />
      )}
    </Ruling>
  );
}

function Rename({ id, ...props }: Subject): VNode {
  const view = props.table.view.value;
  const fields = { name: FreeText, archetype: FreeText, fear: FreeText };
  const draft = rulingDraft(props.table, id, fields, characterOf(view, id));
  return (
    <Ruling {...sending(props, { type: 'rename', id, names: draft.edits })} title={t('Rename')} draft={draft}>
      <Field label={t('Name')} most={LIMITS.name} {...bind(draft, 'name')} />
      <Field label={t('Archetype')} most={LIMITS.name} {...bind(draft, 'archetype')} />
      {view.ruleSet.fears && <Field label={t('Fear')} most={LIMITS.name} {...bind(draft, 'fear')} />}
    </Ruling>
  );
}

export function CharacterRulings({ table, id, onClose }: Subject): VNode {
  const { name, assets, fate } = characterOf(table.view.value, id);
  const dead = fate !== undefined && fate.cause !== 'left';
  const life: Command = { type: 'rule-life', who: id, alive: dead };
  const action = dead
    ? t(/* A verb: the table decides that a character is alive. */ 'Rule alive')
    : t(/* A verb: the table decides that a character is dead. */ 'Rule dead');
  const [editing, edit, close] = useDialog<{ Editor: ComponentType<Subject>; id: string }>();
  const [warning, warn, dismiss] = useDialog<Message>();
  const ruleLife = (): unknown => {
    const words = warningFor(table.view.value, life);
    return words ? warn(words) : table.send(life);
  };
  const actions = (
    <>
      <Button big icon={Pencil} onPress={() => edit({ Editor: Rename, id })}>
        {t('Rename')}
      </Button>
      <Button big icon={Plus} onPress={() => edit({ Editor: NewAsset, id })}>
        {t('Add an Asset')}
      </Button>
      <Button big kind={dead ? 'plain' : 'grave'} icon={dead ? HeartPulse : Skull} onPress={ruleLife}>
        {action}
      </Button>
    </>
  );
  const tiles = inSheetOrder(assets).map(assetTile);
  return (
    <>
      <Dialog
        title={t(/* A verb: put this character’s sheet right. */ 'Correct {name}', { name })}
        size="wide"
        actions={actions}
        onClose={onClose}
      >
        <Picks
          label={t('Assets')}
          class="dd-fields"
          among={tiles}
          onChange={(id) => edit({ Editor: AssetRuling, id })}
        />
      </Dialog>
      {warning && (
        <CommandDialog table={table} title={t('Make this ruling?')} action={action} commands={life} onClose={dismiss}>
          <p>{translate(warning)}</p>
        </CommandDialog>
      )}
      {editing && <editing.Editor table={table} id={editing.id} onClose={close} />}
    </>
  );
}

export function SeatRuling({ id, ...props }: Subject): VNode {
  const view = props.table.view.value;
  const command: Command = { type: 'leave', player: id };
  const asks = <p>{t('The character leaves the story, and can come back. Doom comes no sooner.')}</p>;
  return (
    <PlayerRuling<Command>
      {...props}
      player={playerOf(view, id)}
      rename={(name) => ({ type: 'rename', id, names: { name } })}
      leave={{
        command,
        asks,
        blocked: whyNot(view, command),
        dialog: { warning: translate(warningFor(view, command)) },
      }}
    />
  );
}
