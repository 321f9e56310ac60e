import { Hourglass } from 'lucide-preact';
import type { VNode } from 'preact';
import { Pressable, rich, t, translate } from '../../../../ui';
import { goalObstaclesOf } from '../../rules/goals';
import { firstGoalOf } from '../../rules/lookup';
import type { Asset, Character, Obstacle } from '../../rules/state';
import type { View } from '../../rules/view';
import { AssetLine, dotsOf, inSheetOrder } from '../parts/asset';
import { byline } from '../parts/names';
import { ObstacleBox } from '../parts/obstacle';
import { type Entry, fittingSize } from './card-fit';

/** In em, each with a gap. */
const TRAILS = { dots: 1.9, icon: 1.2 };

interface CardProps {
  view: View;
  character: Character;
  /** The card has no room for the word on its mark. */
  narrow: boolean;
  waiting: boolean;
  onOpen(): void;
}

export function CharacterCard({ view, character, narrow, waiting, onOpen }: CardProps): VNode {
  const { name, fear } = character;
  const held = inSheetOrder(character.assets).filter((asset) => !asset.lost);
  const obstaclesOf = (asset: Asset): Obstacle[] =>
    asset === firstGoalOf(character) && !asset.achieved ? goalObstaclesOf(view, character) : [];
  const entryOf = (asset: Asset): Entry => ({
    words: asset.kind === 'failure' ? t('Failed: {danger}', { danger: asset.name }) : translate(asset.name),
    trail: (dotsOf(asset) === 0 ? 0 : TRAILS.dots) + (asset.achieved ? 1 : obstaclesOf(asset).length) * TRAILS.icon,
  });
  return (
    <article class="paper dd-card" data-waiting={waiting}>
      <div class="dd-card-head">
        {' '}
        <p class="sign one-line dd-card-name" dir="auto">
          {name}
        </p>
        <p class="dd-card-about">
          <span class="one-line">{byline(view, character)}</span>
          {waiting && (
            <b class="one-line dd-waiting">
              <Hourglass />{' '}
              <span class={narrow ? 'visually-hidden' : ''}>
                {t(/* Marks whoever has gone longest without a roll. */ 'Waiting')}
              </span>
            </b>
          )}
        </p>
      </div>
      {fear && <p class="harm one-line">{rich('Fear: {fear}', { fear })}</p>}
      <ul style={{ '--fit': fittingSize(held.map(entryOf)) }}>
        {held.map((asset) => (
          <AssetLine key={asset.id} asset={asset} brief>
            {obstaclesOf(asset).map(({ id, status }) => (
              <ObstacleBox key={id} status={status} />
            ))}
          </AssetLine>
        ))}
      </ul>
      <Pressable aria-label={t('{name}’s sheet', { name })} onPress={onOpen} />
    </article>
  );
}
