import type { VNode } from 'preact';
import * as v from 'valibot';
import { bind } from '../../../../client/bind';
import type { Draft } from '../../../../client/draft';
import { FreeText, Id, type Message, msg, sentences } from '../../../../engine';
import { CommandDialog } from '../../../../parts/command-dialog';
import { NameOrIdea, Picks } from '../../../../parts/picks';
import { Die, OneOf, t, translate } from '../../../../ui';
import { KIND_HINTS, KIND_NAMES } from '../../content/terms';
import { PRICES } from '../../rules/assets';
import { clockAfter } from '../../rules/clock';
import { PERSONAL_KINDS, type PersonalKind } from '../../rules/fields';
import { outlookAt } from '../../rules/forecast';
import { characterOf, othersThan } from '../../rules/lookup';
import type { Asset } from '../../rules/state';
import type { View } from '../../rules/view';
import type { Closable } from '../at-table';
import { gameIdeas } from './game-ideas';
import { playerTiles } from './people';
import { CLOCK_ENDS, sending } from './warnings';

const NEW_NAMES: Record<PersonalKind, Message> = {
  quality: msg('The new Quality'),
  knack: msg('The new Knack'),
  goal: msg('The new Goal'),
};

interface PersonalProps {
  view: View;
  draft: Draft<{ kind: PersonalKind; name: string }>;
}

export function PersonalFields({ view, draft }: PersonalProps): VNode {
  const { kind } = draft.value;
  const options = PERSONAL_KINDS.map((value) => ({
    value,
    name: translate(KIND_NAMES[value]),
    detail: translate(KIND_HINTS[value]),
  }));
  return (
    <>
      <OneOf label={t(/* Of Asset. */ 'asset::Kind')} options={options} {...bind(draft, 'kind')} />
      <NameOrIdea label={translate(NEW_NAMES[kind])} ideas={gameIdeas(view, kind)} {...bind(draft, 'name')} />
    </>
  );
}

interface NewAssetProps extends Closable {
  who: string;
  /** Set during a Challenge, which takes the new Asset into its pool. */
  onGained?(): void;
  /** The roller's own Assets that are in that pool already. */
  pool?: readonly Asset[];
}

function OneOfEachKind({
  pool = [],
  kind,
}: Pick<NewAssetProps, 'pool'> & { kind: PersonalKind | 'tool' }): VNode | null {
  const rival = pool.find((asset) => asset.kind === kind);
  if (!rival) return null;
  const values = { asset: rival.name, sides: rival.sides ?? 0 };
  const held = {
    quality: msg('This pool has a Quality already: “{asset}”, at d{sides}.', values),
    knack: msg('This pool has a Knack already: “{asset}”, at d{sides}.', values),
    goal: msg('This pool has a Goal already: “{asset}”, at d{sides}.', values),
    tool: msg('This pool has a Tool already: “{asset}”, at d{sides}.', values),
  };
  return <p class="harm">{translate(sentences(held[kind], msg('A second adds no die to this roll.')))}</p>;
}

const SIZES_FOR_SALE = [6, 8] as const;
const PURCHASE = { kind: v.picklist(PERSONAL_KINDS), name: FreeText, sides: v.picklist(SIZES_FOR_SALE) };

export function BuyAsset({ who, onGained, pool = [], ...props }: NewAssetProps): VNode {
  const view = props.table.view.value;
  const buyer = characterOf(view, who);
  const lacking = (['knack', 'quality', 'goal'] as const).find((kind) => pool.every((asset) => asset.kind !== kind));
  const initial = { kind: lacking ?? 'knack', name: '', sides: 6 } as const;
  const draft = props.table.draft({ key: `purchase/${who}`, moment: view.round, fields: PURCHASE, initial });
  const prices = SIZES_FOR_SALE.map((sides) => {
    const left = clockAfter(view, -PRICES[sides]);
    const outlook = left === 0 && outlookAt(view, left);
    const end = outlook && CLOCK_ENDS[outlook];
    const move = { from: view.clock, to: left };
    const detail = end
      ? t(/* The Clock’s minutes, then an exclamation such as "Doom!" */ '{from} to {to}. {outcome}', {
          ...move,
          outcome: end,
        })
      : t(/* The minutes on the Clock, before and after. */ '{from} to {to}', move);
    const name = t('{count, plural, one {# minute} other {# minutes}}', { count: PRICES[sides] });
    return { id: sides, name, lead: <Die sides={sides} />, detail };
  });
  return (
    <CommandDialog
      {...sending(props, { type: 'buy-asset', who, ...draft.value, inChallenge: onGained !== undefined })}
      title={t('An Asset for {name}', { name: buyer.name })}
      action={t('Spend {count, plural, one {# minute} other {# minutes}}', { count: PRICES[draft.value.sides] })}
      draft={draft}
      onDone={onGained}
    >
      <PersonalFields view={view} draft={draft} />
      <OneOfEachKind pool={pool} kind={draft.value.kind} />
      <Picks label={t('Everyone pays, from the Clock')} class="tiles" among={prices} {...bind(draft, 'sides')} />
    </CommandDialog>
  );
}

const GIFT = { name: FreeText, by: Id };

export function GiveTool({ who, onGained, pool, ...props }: NewAssetProps): VNode {
  const { table } = props;
  const view = table.view.value;
  const owner = characterOf(view, who);
  const givers = playerTiles(view, othersThan(view, owner));
  const initial = { name: '', by: givers[0]?.id ?? '' };
  const draft = table.draft({ key: `tool/${who}`, moment: table.tabletTurn.value, fields: GIFT, initial });
  return (
    <CommandDialog
      {...sending(props, { type: 'give-tool', who, ...draft.value })}
      title={t('A Tool for {name}', { name: owner.name })}
      action={t('Give the Tool')}
      draft={draft}
      onDone={onGained}
    >
      <p class="muted">{t('Another player tells it into the scene. It is a d6, and costs nothing.')}</p>
      <OneOfEachKind pool={pool} kind="tool" />
      <Picks label={t('Which player gives it?')} among={givers} {...bind(draft, 'by')} />
      <NameOrIdea label={t('The Tool')} ideas={gameIdeas(view, 'tools')} {...bind(draft, 'name')} />
    </CommandDialog>
  );
}
