import { ArrowRight, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { MomentText, msg } from '../../../../engine';
import { Choice, Die, rich, Screen, t, translate } from '../../../../ui';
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
import { Term } from '../parts/term';

const FIELDS = { kind: v.picklist(PERSONAL_KINDS), name: MomentText, branch: v.boolean() };
const BLANK = { kind: 'knack', name: '', branch: false } as const;
const GAINS = { quality: msg('Gain the Quality'), knack: msg('Gain the Knack'), goal: msg('Gain the Goal') };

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
      prompt={<b>{rich('{name} chooses how to grow.', { name: owner.name })}</b>}
      actions={
        <CommandButton table={table} command={branch ? { type: 'branch-asset', kind, name } : { type: 'raise-asset' }}>
          {branch ? translate(GAINS[kind]) : t('Raise it to d{sides}', { sides: to })}
        </CommandButton>
      }
    >
      <StatusStrip view={view} />
      <div class="step-head">
        <p class="eyebrow">
          <Term id="charge">{rich('{name}’s third Charge', { name: owner.name })}</Term>
        </p>
        <h2 class="sign" dir="auto">
          {translate(asset.name)}
        </h2>
      </div>
      <div class="step-body">
        <div class="tiles dd-growth" data-alone={!branch}>
          <Choice
            chosen={!branch}
            blocked={stuck}
            detail={translate(stuck) ?? t('The same Asset, a step higher')}
            lead={
              <span class="dd-change">
                <AssetDie {...asset} />
                {!stuck && <ArrowRight class="mirrored" />}
                {!stuck && <Die sides={to} />}
              </span>
            }
            onPress={() => draft.set({ branch: false })}
          >
            {t('Get better at it')}
          </Choice>
          <Choice
            chosen={branch}
            detail={t('A related Quality, Knack or Goal')}
            lead={
              <span class="dd-change">
                <Plus />
                <Die sides={6} />
              </span>
            }
            onPress={() => draft.set({ branch: true })}
          >
            {t('Find something new')}
          </Choice>
        </div>
        {branch && <PersonalFields view={view} draft={draft} />}
      </div>
    </Screen>
  );
}
