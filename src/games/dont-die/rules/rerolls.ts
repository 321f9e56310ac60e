import * as v from 'valibot';
import { byId, Id, isRefusal, msg, type Refusal, refuse, required, sentences } from '../../../engine';
import { ownedAsset } from './assets';
import { facesWords } from './challenge';
import { cast, landing } from './dice';
import { Face, RealFaces, RolledDice, type RolledDie } from './fields';
import { assetOf, challengeOf, characterOf, nameOf, parentId } from './lookup';
import { unlessOwed } from './owed';
import { type Challenge, command, event, type State } from './state';
import { chargeable, ownInPool, resultOf } from './verdict';

export function dieOfAsset({ dice }: Challenge, asset: string): RolledDie {
  return required(
    dice.find((die) => die.asset === asset && !die.extra),
    'a die',
  );
}

export const chargeBurnt = event('charge-burnt', {
  fields: { asset: Id, reroll: v.optional(v.object({ face: Face, kept: Face })), added: RolledDice },
  apply(state, { asset, reroll, added }) {
    const challenge = challengeOf(state);
    const burning = assetOf(state, asset);
    burning.charges = Math.max(0, burning.charges - 1);
    challenge.burnt.push(asset);
    if (reroll) dieOfAsset(challenge, asset).face = reroll.kept;
    challenge.dice.push(...added.map((die) => ({ ...die, asset })));
  },
  line: ({ asset, reroll, added }, state) =>
    sentences(
      msg('A Charge burns on {owner}’s “{asset}”.', ownedAsset(state, asset)),
      reroll && msg('The reroll shows {face}, and {kept} stands.', { face: reroll.face, kept: reroll.kept }),
      added.length > 0 &&
        msg(/* “It” is a burnt Charge; {faces} lists dice: 4 on a d6. */ 'It adds {faces}.', {
          faces: facesWords(added),
        }),
    ),
  label: ({ asset }, state) =>
    msg(/* Follows “Undo”. */ '{name}’s burnt Charge', { name: nameOf(state, parentId(asset)) }),
  reveals: (_, state) => (challengeOf(state).realDice ? 'seen' : 'chance'),
  cue: ({ asset }, { before }) => landing(asset, challengeOf(before).realDice),
});

/** Why no Charge at all can be burnt now, if none can. */
export function checkBurning(state: State): Refusal | undefined {
  const challenge = challengeOf(state);
  const result = resultOf(challenge);
  if (result === 'blitz') return refuse('all-beaten', msg('Every Danger is beaten already.'));
  if (result === 'sacrifice') return refuse('sacrificed', msg('The Heroic Sacrifice is made.'));
  if (chargeable(state, challenge).some((asset) => asset.charges > 0)) return undefined;
  return refuse('no-charge', msg('None of the roller’s own Assets in this pool has a Charge.'));
}

export const burnCharge = command({
  fields: { asset: Id, faces: RealFaces },
  from: (_, state) => state.challenge && characterOf(state, state.challenge.who).player,
  decide({ state, add }, { asset, faces }, { chance }) {
    const refusal = unlessOwed(state, 'result') ?? checkBurning(state);
    if (refusal) return refusal;
    const challenge = challengeOf(state);
    if (!byId(chargeable(state, challenge), asset)?.charges) {
      return refuse('no-charge', msg('Only a Charge on the roller’s own Asset in this pool can be burnt.'));
    }
    const { sides, face } = dieOfAsset(challenge, asset);
    const reroll = challenge.burnt.filter((id) => id === asset).length + 1;
    const { exploding } = challenge;
    const dice = cast({ pool: [{ sides, asset }], exploding, faces, chance, key: [state.rolls, reroll] });
    if (isRefusal(dice)) return dice;
    const [first, ...explosions] = dice;
    if (!first || state.ruleSet.burntCharge === 'adds-a-die') {
      return add(chargeBurnt({ asset, added: dice.map((die) => ({ ...die, extra: true })) }));
    }
    return add(
      chargeBurnt({ asset, reroll: { face: first.face, kept: Math.max(face, first.face) }, added: explosions }),
    );
  },
});

export const assetGivenUp = event('asset-given-up', {
  fields: { asset: Id },
  apply(state, { asset }) {
    challengeOf(state).givenUp.push(asset);
    Object.assign(assetOf(state, asset), { sides: undefined, lost: true });
  },
  line: ({ asset }, state) =>
    msg('Last ditch: {owner}’s “{asset}” is given up for good, for one score.', ownedAsset(state, asset)),
  label: ({ asset }, state) =>
    msg(/* Follows “Undo”. */ '{name}’s last ditch', { name: nameOf(state, parentId(asset)) }),
});

export function checkLastDitch(state: State): Refusal | undefined {
  const challenge = challengeOf(state);
  if (!state.ruleSet.lastDitch) return refuse('option-off', msg('That needs the Last ditch option.'));
  if (resultOf(challenge) !== 'death') return refuse('not-dying', msg('A last ditch is for a Death only.'));
  return ownInPool(state, challenge).length ? undefined : refuse('no-asset', msg('The pool holds nothing to give up.'));
}

export const lastDitch = command({
  fields: { asset: Id },
  from: (_, state) => state.challenge && characterOf(state, state.challenge.who).player,
  decide({ state, add }, { asset }) {
    const refusal = unlessOwed(state, 'result') ?? checkLastDitch(state);
    if (refusal) return refusal;
    if (byId(ownInPool(state, challengeOf(state)), asset)) return add(assetGivenUp({ asset }));
    return refuse('no-asset', msg('Only the roller’s own Asset in this pool can be given up.'));
  },
});
