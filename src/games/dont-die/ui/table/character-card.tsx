import { Hourglass, Target } from 'lucide-preact';
import type { VNode } from 'preact';
import { Pressable, rich, t, translate } from '../../../../ui';
import { KIND_NAMES } from '../../content/terms';
import { goalObstaclesOf } from '../../rules/goals';
import { firstGoalOf } from '../../rules/lookup';
import type { Asset, Character, Obstacle } from '../../rules/state';
import type { View } from '../../rules/view';
import { AchievedMark, AssetDie, Dots, dotsOf, heldBy } from '../parts/asset';
import { byline } from '../parts/names';
import { ObstacleBox } from '../parts/obstacle';
import { type Entry, fittingSize, nameWidth } from './card-fit';

/** In em, each with a gap. */
const TRAILS = { dots: 1.9, icon: 1.2 };

interface Line extends Entry {
  asset: Asset;
  obstacles: Obstacle[];
}

function lineOf(view: View, character: Character, asset: Asset, ruled: boolean): Line {
  const { kind, name, achieved } = asset;
  const obstacles = asset === firstGoalOf(character) && !achieved ? goalObstaclesOf(view, character) : [];
  const icons = Number(kind === 'goal') + obstacles.length;
  return {
    asset,
    obstacles,
    words: kind === 'failure' && !ruled ? t('Failed: {danger}', { danger: name }) : translate(name),
    trail: ruled ? 0 : (dotsOf(asset) ? TRAILS.dots : 0) + icons * TRAILS.icon,
  };
}

function Marks({ asset, obstacles, ruled }: Line & { ruled: boolean }): VNode {
  const { kind, achieved } = asset;
  const kindName = translate(KIND_NAMES[kind]);
  return (
    <span class="dd-asset-marks">
      {ruled && <span class="eyebrow">{kindName}</span>}
      {achieved && <AchievedMark />}
      {kind === 'goal' && !achieved && <Target class="accent" role="img" aria-hidden={ruled} aria-label={kindName} />}
      {obstacles.map(({ id, status }) => (
        <ObstacleBox key={id} status={status} />
      ))}
      {(ruled || dotsOf(asset) > 0) && <Dots asset={asset} />}
    </span>
  );
}

/** The marks follow the name like one more word, so that they never squeeze it. A ruled line has them underneath. */
function CardLine(line: Line & { ruled: boolean }): VNode {
  const name = <bdi>{line.words}</bdi>;
  return (
    <li class="dd-asset">
      <AssetDie {...line.asset} />
      {line.ruled || line.trail ? (
        <span class="dd-asset-name">
          {name} <Marks {...line} />
        </span>
      ) : (
        name
      )}
    </li>
  );
}

interface CardProps {
  view: View;
  character: Character;
  /** The card has room to give each Asset a ruled line, with its kind. */
  ruled: boolean;
  /** The card has no room for the word on its mark. */
  narrow?: boolean;
  waiting?: boolean;
  onOpen(): void;
}

export function CharacterCard({ view, character, ruled, narrow, waiting, onOpen }: CardProps): VNode {
  const { name, fear } = character;
  const lines = heldBy(character).map((asset) => lineOf(view, character, asset, ruled));
  return (
    <article class="paper dd-card">
      <div class="dd-card-head">
        <h3 class="sign one-line dd-card-name" dir="auto" style={{ '--name-width': nameWidth(name).toFixed(1) }}>
          {name}
        </h3>
        <p class="one-line muted dd-card-about">{byline(view, character)}</p>
        {waiting && (
          <b class="dd-waiting">
            <Hourglass />{' '}
            <span class={narrow ? 'visually-hidden' : ''}>
              {t(/* Marks whoever has gone longest without a roll. */ 'Waiting')}
            </span>
          </b>
        )}
      </div>
      {fear && <p class="harm one-line">{rich('Fear: {fear}', { fear })}</p>}
      <ul class={ruled ? 'dd-ruled' : ''} style={{ '--fit': fittingSize(lines, ruled) }}>
        {lines.map((line) => (
          <CardLine key={line.asset.id} {...line} ruled={ruled} />
        ))}
      </ul>
      <Pressable aria-label={t('{name}’s sheet', { name })} onPress={onOpen} />
    </article>
  );
}
