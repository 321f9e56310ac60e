import * as v from 'valibot';
import { byId, checkName, FreeText, Id, msg, type Refusal, refuse, sameWords, tidy } from '../../../engine';
import { KIND_NAMES } from '../content/terms';
import { moveClock } from './clock';
import { AssetKind, Name, PERSONAL_KINDS, type PersonalKind, Sides } from './fields';
import { assertExists, assetOf, characterOf, living, nameOf, othersThan, ownerOf, parentId, playerOf } from './lookup';
import { unlessAlive } from './owed';
import { STARTING_DICE } from './rule-set';
import { type Asset, type Character, command, event, type State } from './state';
import { V1_DICE } from './version-1';

/** Minutes, by the size of the die. */
export const PRICES = { 6: 3, 8: 7 } as const;

export function writeAsset(character: Character, asset: Pick<Asset, 'kind' | 'name'> & Partial<Asset>): Asset {
  const id = `${character.id}.${character.assets.length + 1}`;
  const written = { id, charges: 0, lost: false, achieved: false, marks: 0, ...asset };
  character.assets.push(written);
  return written;
}

export const isPersonal = (kind: AssetKind): kind is PersonalKind => PERSONAL_KINDS.some((other) => other === kind);

/** The values of a message about one character's Asset. */
export function ownedAsset(state: State, asset: string): { owner: string; asset: string } {
  return { owner: nameOf(state, parentId(asset)), asset: nameOf(state, asset) };
}

/** Nobody living may share a d10 Quality, Knack or Goal. */
export function checkBest(state: State, name: string, owner?: string): Refusal | undefined {
  const holds = (asset: Asset): boolean => asset.sides === 10 && isPersonal(asset.kind) && sameWords(asset.name, name);
  const holder = living(state).find(({ id, assets }) => id !== owner && assets.some(holds));
  return (
    holder &&
    refuse(
      'd10-clash',
      msg('{name} already has “{asset}” at d10. Only one can be the best.', { name: holder.name, asset: tidy(name) }),
    )
  );
}

export function checkAssetName({ assets }: Character, kind: AssetKind, name: string): Refusal | undefined {
  const taken = assets.filter((asset) => asset.kind === kind && !asset.lost).map((asset) => asset.name);
  return checkName(
    name,
    taken,
    msg(/* Ends “Type a name for …”. */ 'the {kind}', { kind: KIND_NAMES[kind] }),
    sameWords,
  );
}

export const assetBought = event('asset-bought', {
  fields: { who: Id, kind: AssetKind, name: Name, sides: Sides, inChallenge: v.boolean() },
  apply(state, { who, kind, name, sides, inChallenge }) {
    writeAsset(characterOf(state, who), { kind, name, sides });
    if (inChallenge) state.preparing = who;
  },
  line: ({ who, kind, name, sides }, state) =>
    msg('{name} spends minutes on a new {kind}: “{asset}”, at d{sides}.', {
      name: nameOf(state, who),
      kind: KIND_NAMES[kind],
      asset: name,
      sides,
    }),
  label: ({ who, kind }, state) =>
    msg(/* Follows “Undo”. */ '{name}’s new {kind}', { name: nameOf(state, who), kind: KIND_NAMES[kind] }),
});

export function checkBuying(state: State): Refusal | undefined {
  if (!state.ruleSet.assetsForMinutes)
    return refuse('hardcore', msg('In Hardcore, minutes buy nothing. Earn Charges.'));
  if (state.challenge) return refuse('already-rolled', msg('The dice are rolled. It is too late to buy an Asset.'));
  return state.clock === 0 ? refuse('no-minutes', msg('The Clock is at 0. There are no minutes to spend.')) : undefined;
}

export const buyAsset = command({
  fields: { who: Id, kind: AssetKind, name: FreeText, sides: Sides, inChallenge: v.optional(v.boolean(), false) },
  from: ({ who }, state) => characterOf(state, who).player,
  decide(step, { who, kind, name, sides, inChallenge }) {
    const { state } = step;
    const buyer = characterOf(state, who);
    if (!isPersonal(kind) || (sides !== 6 && sides !== 8)) {
      return refuse('not-for-sale', msg('Minutes buy a Quality, a Knack or a Goal, at d6 or d8.'));
    }
    const refusal = unlessAlive(buyer) ?? checkBuying(state) ?? checkAssetName(buyer, kind, name);
    if (refusal) return refusal;
    step.add(assetBought({ who, kind, name: tidy(name), sides, inChallenge }));
    return moveClock(step, -PRICES[sides], 'asset');
  },
});

export const toolGiven = event('tool-given', {
  fields: { who: Id, by: Id, name: Name, sides: v.optional(Sides) },
  apply(state, { who, by, name, sides = V1_DICE.gained }) {
    assertExists(state, playerOf, by);
    writeAsset(characterOf(state, who), { kind: 'tool', name, sides });
  },
  line: ({ who, by, name, sides = V1_DICE.gained }, state) =>
    msg('{player} gives {name} a Tool: “{asset}”, at d{sides}.', {
      player: nameOf(state, by),
      name: nameOf(state, who),
      asset: name,
      sides,
    }),
  label: ({ who }, state) => msg(/* Follows “Undo”. */ '{name}’s new Tool', { name: nameOf(state, who) }),
});

export const giveTool = command({
  fields: { who: Id, by: Id, name: FreeText },
  from: ({ by }) => by,
  decide({ state, add }, { who, by, name }) {
    const owner = characterOf(state, who);
    if (!byId(othersThan(state, owner), by)) {
      return refuse(
        'own-tool',
        msg('A Tool comes from another player at the table, never from {name}’s own.', { name: owner.name }),
      );
    }
    return (
      unlessAlive(owner) ??
      checkAssetName(owner, 'tool', name) ??
      add(toolGiven({ who, by, name: tidy(name), sides: STARTING_DICE.gained }))
    );
  },
});

export const goalMarked = event('goal-marked', {
  fields: { asset: Id, achieved: v.boolean() },
  apply(state, { asset, achieved }) {
    assetOf(state, asset).achieved = achieved;
  },
  line: ({ asset, achieved }, state) =>
    achieved
      ? msg('{owner}’s “{asset}” is achieved.', ownedAsset(state, asset))
      : msg('{owner}’s “{asset}” is no longer achieved.', ownedAsset(state, asset)),
  label: ({ asset }, state) => msg(/* Follows “Undo”. */ '{name}’s Goal', { name: nameOf(state, parentId(asset)) }),
});

export const markGoal = command({
  fields: { asset: Id, achieved: v.boolean() },
  from: ({ asset }, state) => ownerOf(state, asset).player,
  decide({ state, add }, { asset, achieved }) {
    const goal = assetOf(state, asset);
    if (goal.kind !== 'goal') return refuse('not-a-goal', msg('Only a Goal can be achieved.'));
    return goal.achieved === achieved ? undefined : add(goalMarked({ asset, achieved }));
  },
});

export const toolPassed = event('tool-passed', {
  fields: { asset: Id, to: Id },
  apply(state, { asset, to }) {
    const tool = assetOf(state, asset);
    writeAsset(characterOf(state, to), { kind: 'tool', name: tool.name, sides: tool.sides, charges: tool.charges });
    Object.assign(tool, { sides: undefined, charges: 0, lost: true });
  },
  line: ({ asset, to }, state) =>
    msg('{owner}’s “{asset}” passes to {taker}.', { ...ownedAsset(state, asset), taker: nameOf(state, to) }),
  label: () => msg(/* Follows “Undo”. */ 'passing the Tool'),
});

/** From the living or the dead, with its die and its Charges. The old sheet keeps it, struck out. */
export const passTool = command({
  fields: { asset: Id, to: Id },
  from: ({ asset }, state) => ownerOf(state, asset).player,
  decide({ state, add }, { asset, to }) {
    const { kind, name, lost } = assetOf(state, asset);
    const taker = characterOf(state, to);
    if (kind !== 'tool' || lost)
      return refuse('not-a-tool', msg('Only a Tool that is still on a sheet can change hands.'));
    if (state.challenge || state.growing.length) return refuse('unsettled', msg('Settle the dice on the table first.'));
    return unlessAlive(taker) ?? checkAssetName(taker, 'tool', name) ?? add(toolPassed({ asset, to }));
  },
});
