import { ArrowRight, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { MomentText } from '../../../../engine';
import { Choice, Die, Screen, translate } from '../../../../ui';
import { KIND_NAMES } from '../../content/terms';
import { stepUp } from '../../rules/charges';
import { PERSONAL_KINDS } from '../../rules/fields';
import { whyNot } from '../../rules/forecast';
import { ownerOf } from '../../rules/lookup';
import { growingAsset } from '../../rules/owed';
import type { AtTable } from '../at-table';
import { AssetDie } from '../parts/asset';
import { CommandButton } from '../parts/command-button';
import { StatusStrip } from '../parts/meters';
import { PersonalFields } from '../parts/new-asset';

const FIELDS = { kind: v.picklist(PERSONAL_KINDS), name: MomentText, branch: v.boolean() };
const BLANK = { kind: 'knack', name: '', branch: false } as const;

export function ThirdCharge({ table }: AtTable): VNode | null {
  const view = table.view.value;
  const asset = growingAsset(view);
  if (!asset) return null;
  const owner = ownerOf(view, asset.id);
  const moment = `${view.round} ${view.growing.length}`;
  const draft = table.draft({ key: `growth/${asset.id}`, moment, fields: FIELDS, initial: BLANK });
  const stuck = whyNot(view, { type: 'raise-asset' });
  const { kind, name } = draft.value;
  const branch = draft.value.branch || stuck !== undefined;
  const to = (asset.sides && stepUp(asset.sides)) ?? 10;
  return (
    <Screen
      prompt={
        <b>
          <bdi>{owner.name}</bdi> chooses how to grow.
        </b>
      }
      actions={
        <CommandButton table={table} command={branch ? { type: 'branch-asset', kind, name } : { type: 'raise-asset' }}>
          {branch ? `Gain the ${translate(KIND_NAMES[kind])}` : `Raise it to d${to}`}
        </CommandButton>
      }
    >
      <StatusStrip view={view} />
      <div class="step-head">
        <p class="eyebrow">
          <bdi>{owner.name}</bdi>’s third Charge
        </p>
        <h2 class="sign" dir="auto">
          {asset.name}
        </h2>
      </div>
      <div class="step-body">
        <div class="tiles dd-growth" data-alone={!branch}>
          <Choice
            chosen={!branch}
            blocked={stuck}
            detail={translate(stuck) ?? 'The same Asset, a step higher'}
            lead={
              <span class="dd-change">
                <AssetDie {...asset} />
                {!stuck && <ArrowRight />}
                {!stuck && <Die sides={to} />}
              </span>
            }
            onPress={() => draft.set({ branch: false })}
          >
            Get better at it
          </Choice>
          <Choice
            chosen={branch}
            detail="A related Quality, Knack or Goal"
            lead={
              <span class="dd-change">
                <Plus />
                <Die sides={6} />
              </span>
            }
            onPress={() => draft.set({ branch: true })}
          >
            Find something new
          </Choice>
        </div>
        {branch && <PersonalFields owner={owner} draft={draft} />}
      </div>
    </Screen>
  );
}
