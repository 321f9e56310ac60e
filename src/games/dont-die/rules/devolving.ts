import * as v from 'valibot';
import { byId, Id, msg, type Refusal, refuse, type Step, sumOf } from '../../../engine';
import { ownedAsset } from './assets';
import { SIZES, Sides } from './fields';
import { assetOf, characterOf } from './lookup';
import { type Asset, type Character, event, type State } from './state';

/** How many times it can be devolved; the last loses it. */
export const stepsIn = ({ sides }: Asset): number => (sides ? SIZES.indexOf(sides) + 1 : 0);

/** Its die after some steps down, if it still has one. */
export const sidesAfter = (asset: Asset, steps: number): Sides | undefined => SIZES[stepsIn(asset) - 1 - steps];

/** One for each point of Tension. What the sheet cannot pay is dropped. */
export function devolutionsOwed(state: State, { assets }: Character): number {
  const payable = sumOf(assets, stepsIn);
  return Math.min(state.tension, payable);
}

export const devolved = event('devolved', {
  fields: { asset: Id, to: v.optional(Sides) },
  apply(state, { asset, to }) {
    Object.assign(assetOf(state, asset), { sides: to, lost: !to });
  },
  line: ({ asset, to }, state) =>
    to
      ? msg('{owner}’s “{asset}” drops to d{sides}.', { ...ownedAsset(state, asset), sides: to })
      : msg('{owner}’s “{asset}” is lost.', ownedAsset(state, asset)),
});

export function devolve(step: Step<State>, asset: string): void {
  step.add(devolved({ asset, to: sidesAfter(assetOf(step.state, asset), 1) }));
}

/** `assets` names an Asset once for each step that it takes. */
export function payDevolutions(step: Step<State>, who: string, assets: readonly string[]): Refusal | undefined {
  const character = characterOf(step.state, who);
  const owed = devolutionsOwed(step.state, character);
  for (const id of assets) {
    if (!byId(characterOf(step.state, who).assets, id)?.sides) {
      return refuse(
        'no-die',
        msg('Only an Asset of {name}’s that has a die can be devolved.', { name: character.name }),
      );
    }
    devolve(step, id);
  }
  if (assets.length === owed) return undefined;
  if (assets.length < owed) {
    return refuse(
      'devolutions',
      msg('{name} has {count, plural, one {# step} other {# steps}} to devolve. Tap an Asset to lower it.', {
        name: character.name,
        count: owed - assets.length,
      }),
    );
  }
  return refuse(
    'devolutions',
    msg('{name} owes only {count, plural, one {# devolution} other {# devolutions}}.', {
      name: character.name,
      count: owed,
    }),
  );
}
