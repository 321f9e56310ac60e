import * as v from 'valibot';
import { counted, FreeText, Id, isolate, refuse, tidy, whole } from '../../../engine';
import { KIND_NAMES } from '../content/terms';
import { checkAssetName, possessed, writeAsset } from './assets';
import { failureAgainst } from './failures';
import { AssetKind, MOST, Name, SIZES, Sides } from './fields';
import { assertExists, assetOf, characterOf, nameOf, threatName } from './lookup';
import { renaming } from './renaming';
import { STARTING_DICE } from './rule-set';
import { ruled, theRuling } from './ruling-words';
import { command, event } from './state';
import { V1_DICE } from './version-1';

export const assetRuled = event('asset-ruled', {
  fields: { asset: Id, sides: v.optional(Sides), lost: v.boolean(), charges: whole(0, 2), marks: whole(0, MOST.marks) },
  apply(state, { asset, sides, lost, charges, marks }) {
    Object.assign(assetOf(state, asset), { sides, lost, charges, marks });
  },
  line({ asset, sides, lost, charges, marks }, state) {
    const die = sides ? `a d${sides}` : 'noted';
    const dots = assetOf(state, asset).kind === 'failure' ? counted(marks, 'mark') : counted(charges, 'Charge');
    return ruled(`${possessed(state, asset)} is ${lost ? 'lost' : `${die}, with ${dots}`}`);
  },
  label: theRuling,
});

const AssetRuling = v.object({
  asset: Id,
  name: v.optional(FreeText),
  /** `noted` is a Failure that has no die yet. */
  die: v.optional(v.picklist([...SIZES, 'lost', 'noted'])),
  charges: v.optional(whole(0, 2)),
  marks: v.optional(whole(0, MOST.marks)),
});
export type AssetRuling = v.InferInput<typeof AssetRuling>;

export const ruleAsset = command({
  fields: AssetRuling.entries,
  from: 'room',
  decide(step, ruling) {
    const was = assetOf(step.before, ruling.asset);
    const {
      asset,
      die = was.sides ?? (was.lost ? 'lost' : 'noted'),
      charges = was.charges,
      marks = was.marks,
    } = ruling;
    if (was.kind === 'failure' ? charges > 0 : die === 'noted' || marks > 0) {
      return refuse('wrong-kind', 'A Failure has marks and may be only noted. Other Assets have Charges and a die.');
    }
    const sides = typeof die === 'number' ? die : undefined;
    const lost = die === 'lost';
    const same = sides === was.sides && lost === was.lost && charges === was.charges && marks === was.marks;
    return (
      renaming(step, asset, { name: ruling.name }) ??
      (same ? undefined : step.add(assetRuled({ asset, sides, lost, charges, marks })))
    );
  },
});

export const assetRuledIn = event('asset-ruled-in', {
  fields: { who: Id, kind: AssetKind, name: Name, against: v.optional(Id), sides: v.optional(Sides) },
  apply(state, { who, kind, name, against, sides = V1_DICE.gained }) {
    assertExists(state, threatName, against);
    writeAsset(characterOf(state, who), against ? { kind, name, against, marks: 1 } : { kind, name, sides });
  },
  line: ({ who, kind, name }, state) =>
    ruled(`${nameOf(state, who)} gains the ${(KIND_NAMES[kind] as { id: string }).id} “${isolate(name)}”`),
  label: theRuling,
});

export const ruleNewAsset = command({
  fields: { who: Id, kind: AssetKind, name: v.optional(FreeText), against: v.optional(Id) },
  from: 'room',
  decide({ state, add }, { who, kind, name = '', against }) {
    const character = characterOf(state, who);
    if (kind !== 'failure')
      return (
        checkAssetName(character, kind, name) ??
        add(assetRuledIn({ who, kind, name: tidy(name), sides: STARTING_DICE.gained }))
      );
    if (!against) return refuse('no-danger', 'Pick the Danger that the Failure is named after.');
    if (failureAgainst(character, against))
      return refuse('repeated-name', `${isolate(character.name)} has that Failure already.`);
    return add(assetRuledIn({ who, kind, name: threatName(state, against), against }));
  },
});
