import * as v from 'valibot';
import { FreeText, Id, msg, refuse, tidy, whole } from '../../../engine';
import { KIND_NAMES } from '../content/terms';
import { checkAssetName, ownedAsset, writeAsset } from './assets';
import { failureAgainst } from './failures';
import { AssetKind, MOST, Name, SIZES, Sides } from './fields';
import { assertExists, assetOf, characterOf, nameOf, threatName } from './lookup';
import { renaming } from './renaming';
import { STARTING_DICE } from './rule-set';
import { theRuling } from './ruling-words';
import { command, event } from './state';
import { V1_DICE } from './version-1';

export const assetRuled = event('asset-ruled', {
  fields: { asset: Id, sides: v.optional(Sides), lost: v.boolean(), charges: whole(0, 2), marks: whole(0, MOST.marks) },
  apply(state, { asset, sides, lost, charges, marks }) {
    Object.assign(assetOf(state, asset), { sides, lost, charges, marks });
  },
  line({ asset, sides, lost, charges, marks }, state) {
    if (lost) return msg('Table ruling: {owner}’s “{asset}” is lost.', ownedAsset(state, asset));
    if (!sides)
      return msg('Table ruling: {owner}’s “{asset}” is noted, with {count, plural, one {# mark} other {# marks}}.', {
        ...ownedAsset(state, asset),
        count: marks,
      });
    return assetOf(state, asset).kind === 'failure'
      ? msg('Table ruling: {owner}’s “{asset}” is a d{sides}, with {count, plural, one {# mark} other {# marks}}.', {
          ...ownedAsset(state, asset),
          sides,
          count: marks,
        })
      : msg(
          'Table ruling: {owner}’s “{asset}” is a d{sides}, with {count, plural, one {# Charge} other {# Charges}}.',
          { ...ownedAsset(state, asset), sides, count: charges },
        );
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
      return refuse(
        'wrong-kind',
        msg('A Failure has marks and may be only noted. Other Assets have Charges and a die.'),
      );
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
    msg('Table ruling: {name} gains the {kind} “{asset}”.', {
      name: nameOf(state, who),
      kind: KIND_NAMES[kind],
      asset: name,
    }),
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
    if (!against) return refuse('no-danger', msg('Pick the Danger that the Failure is named after.'));
    if (failureAgainst(character, against))
      return refuse('repeated-name', msg('{name} has that Failure already.', { name: character.name }));
    return add(assetRuledIn({ who, kind, name: threatName(state, against), against }));
  },
});
