import * as v from 'valibot';
import {
  FreeText,
  Id,
  type Message,
  msg,
  type Refusal,
  refuse,
  required,
  type Step,
  tidy,
  whole,
} from '../../../engine';
import { KIND_NAMES } from '../content/terms';
import { checkAssetName, checkBest, isPersonal, ownedAsset, writeAsset } from './assets';
import { AssetKind, Name, SIZES, Sides } from './fields';
import { assetOf, nameOf, ownerOf, parentId } from './lookup';
import { growingAsset, unlessOwed } from './owed';
import { STARTING_DICE } from './rule-set';
import { type Asset, command, event, type State } from './state';
import { V1_DICE } from './version-1';

export const stepUp = (sides: Sides): Sides | undefined => SIZES[SIZES.indexOf(sides) + 1];

export const charged = event('charged', {
  fields: { asset: Id, charges: whole(1, 3) },
  apply(state, { asset, charges }) {
    assetOf(state, asset).charges = charges % 3;
    if (charges === 3) state.growing.push(asset);
  },
  line: ({ asset, charges }, state) =>
    charges === 3
      ? msg('{owner}’s “{asset}” gains its third Charge.', ownedAsset(state, asset))
      : msg('{owner}’s “{asset}” gains a Charge.', ownedAsset(state, asset)),
});

export function charge(step: Step<State>, asset: string): void {
  step.add(charged({ asset, charges: assetOf(step.state, asset).charges + 1 }));
}

function spendThirdCharge(state: State, asset: string): void {
  const place = state.growing.indexOf(asset);
  state.growing.splice(required(place < 0 ? undefined : place, 'a third Charge'), 1);
}

const thirdCharge = ({ asset }: { asset: string }, state: State): Message =>
  msg(/* Follows “Undo”. */ '{name}’s third Charge', { name: nameOf(state, parentId(asset)) });

export const assetRaised = event('asset-raised', {
  fields: { asset: Id, to: Sides },
  apply(state, { asset, to }) {
    spendThirdCharge(state, asset);
    assetOf(state, asset).sides = to;
  },
  line: ({ asset, to }, state) =>
    msg('{owner}’s “{asset}” rises to d{sides}.', { ...ownedAsset(state, asset), sides: to }),
  label: thirdCharge,
});

export const assetBranched = event('asset-branched', {
  fields: { asset: Id, kind: AssetKind, name: Name, sides: v.optional(Sides) },
  apply(state, { asset, kind, name, sides = V1_DICE.gained }) {
    spendThirdCharge(state, asset);
    writeAsset(ownerOf(state, asset), { kind, name, sides });
  },
  line: ({ asset, kind, name, sides = V1_DICE.gained }, state) =>
    msg('{owner}’s “{asset}” leads to a new {kind}: “{newAsset}”, at d{sides}.', {
      ...ownedAsset(state, asset),
      kind: KIND_NAMES[kind],
      newAsset: name,
      sides,
    }),
  label: thirdCharge,
});

const grownAsset = (state: State): Asset => required(growingAsset(state), 'a third Charge');

export const raiseAsset = command({
  fields: {},
  from: (_, state) => ownerOf(state, grownAsset(state).id).player,
  decide({ state, add }) {
    const early = unlessOwed(state, 'growth');
    if (early) return early;
    const { id, kind, name, sides } = grownAsset(state);
    const to = sides && stepUp(sides);
    if (!to) return refuse('at-the-top', msg('“{asset}” cannot go any higher.', { asset: name }));
    const clash: Refusal | undefined =
      to === 10 && isPersonal(kind) ? checkBest(state, name, ownerOf(state, id).id) : undefined;
    return clash ?? add(assetRaised({ asset: id, to }));
  },
});

export const branchAsset = command({
  fields: { kind: AssetKind, name: FreeText },
  from: (_, state) => ownerOf(state, grownAsset(state).id).player,
  decide({ state, add }, { kind, name }) {
    const early = unlessOwed(state, 'growth');
    if (early) return early;
    if (!isPersonal(kind)) return refuse('wrong-kind', msg('A third Charge brings a Quality, a Knack or a Goal.'));
    const asset = grownAsset(state).id;
    return (
      checkAssetName(ownerOf(state, asset), kind, name) ??
      add(assetBranched({ asset, kind, name: tidy(name), sides: STARTING_DICE.gained }))
    );
  },
});
