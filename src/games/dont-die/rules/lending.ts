import * as v from 'valibot';
import { Id, msg, type Refusal, refuse } from '../../../engine';
import { ownedAsset } from './assets';
import { assetOf, characterOf, findAsset, nameOf, ownerOf, parentId } from './lookup';
import { unlessAlive, unlessOwed } from './owed';
import { type Asset, command, event, type State } from './state';

// A Challenge is not in the log until it is rolled, so a helper with a phone can only offer. The tablet takes the offer.

export const scenesEnded = ({ scenes, scene }: State): number => (scene ? scenes - 1 : scenes);

/** An offer lapses with the next roll, refusal or dropped Challenge, and when a scene ends. */
const momentOf = (state: State): string => [state.rolls, state.round, scenesEnded(state)].join();

export function standingOffers(state: State): Asset[] {
  if (state.ending || state.offers?.moment !== momentOf(state)) return [];
  return state.offers.assets.flatMap((id) => {
    const asset = findAsset(state, id);
    return asset?.sides && !ownerOf(state, id).fate ? [asset] : [];
  });
}

export function offerOf(state: State, who: string): Asset | undefined {
  return standingOffers(state).find(({ id }) => parentId(id) === who);
}

export const assetOffered = event('asset-offered', {
  fields: { who: Id, asset: v.optional(Id) },
  apply(state, { who, asset }) {
    const helper = characterOf(state, who).id;
    const others = standingOffers(state).flatMap(({ id }) => (parentId(id) === helper ? [] : id));
    state.offers = { moment: momentOf(state), assets: asset ? [...others, assetOf(state, asset).id] : others };
  },
  line: ({ who, asset }, state) =>
    asset
      ? msg('{owner} offers to lend “{asset}”.', ownedAsset(state, asset))
      : msg('{name} no longer offers to help.', { name: nameOf(state, who) }),
  label: ({ who }, state) => msg(/* Follows “Undo”. */ '{name}’s offer of help', { name: nameOf(state, who) }),
});

export const checkLending = (state: State): Refusal | undefined =>
  unlessOwed(state, 'play', 'intro', 'zero', 'code-red');

/** It replaces this character's earlier offer. Without an `asset`, it only takes that back. */
export const offerAsset = command({
  fields: { who: Id, asset: v.optional(Id) },
  from: ({ who }, state) => characterOf(state, who).player,
  decide({ state, add }, { who, asset }) {
    const refusal = checkLending(state) ?? unlessAlive(characterOf(state, who));
    if (refusal) return refusal;
    if (asset !== undefined && (parentId(asset) !== who || !assetOf(state, asset).sides)) {
      return refuse('not-lendable', msg('A helper lends one of their own Assets, and it must have a die.'));
    }
    return offerOf(state, who)?.id === asset ? undefined : add(assetOffered({ who, asset }));
  },
});
