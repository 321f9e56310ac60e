import type { VNode } from 'preact';
import { Box, Write } from '../../../../parts/print/boxes';
import { TitledPage } from '../../../../parts/print/page';
import { t, translate } from '../../../../ui';
import { ABOUT } from '../../about';
import { KIND_HEADINGS, KIND_HINTS } from '../../content/terms';
import { fateWords } from '../../rules/characters';
import { ASSET_KINDS, type AssetKind, type Concept } from '../../rules/fields';
import { playerOf } from '../../rules/lookup';
import { STARTING_DICE } from '../../rules/rule-set';
import type { Asset, Character, Player, State } from '../../rules/state';
import { AssetDie, AssetLine, Dots } from '../parts/asset';
import { ObstacleBox, ObstacleLine } from '../parts/obstacle';
import { Themes } from '../parts/sheet';
import { upTo } from './track';

const LINES = 5;

const blank = (kind: AssetKind): Asset => ({
  id: '',
  kind,
  name: '',
  charges: 0,
  marks: 0,
  lost: false,
  achieved: false,
});

function playerWords({ name, side }: Player): string {
  if (!side) return name;
  return side === 'protagonist' ? t('{name}, protagonist', { name }) : t('{name}, antagonist', { name });
}

interface Filled {
  state: State;
  character: Character;
}

/** The first Goal's Obstacles, or room for them on a blank sheet and where they are still to come. */
function obstacleLines(of?: Filled): VNode[] {
  if (of && !of.state.ruleSet.goalObstacles) return [];
  if (of?.character.obstacles) {
    return of.character.obstacles.map((obstacle) => (
      <ObstacleLine key={obstacle.id} state={of.state} obstacle={obstacle} />
    ));
  }
  return upTo(2).map((line) => (
    <small key={line} class="dd-obstacle">
      <ObstacleBox status="open" /> {of ? t('An Obstacle') : t('Obstacle (optional rule)')}
    </small>
  ));
}

function uncast({ name, archetype, fear, bestKind, best, goal }: Concept): Partial<Character> {
  const assets = [
    { ...blank(bestKind), id: 'best', name: best, sides: STARTING_DICE.best },
    { ...blank('goal'), id: 'goal', name: goal, sides: STARTING_DICE.goal },
  ];
  return { name: translate(name) || undefined, archetype, fear, assets: assets.filter((asset) => asset.name) };
}

/** Of a character in a game, of a `ready` one who has no player yet, or blank. */
export function CharacterSheet({ of, ready }: { of?: Filled; ready?: Concept }): VNode {
  const { name, archetype, fear, fate, assets = [] } = of?.character ?? (ready ? uncast(ready) : {});
  const player = of && playerOf(of.state, of.character.player);
  return (
    <TitledPage
      game={ABOUT}
      title={name ?? t(/* The title of a blank character sheet. */ 'sheet::Survivor')}
      flows={Boolean(of ?? ready)}
    >
      <div>
        <div class="print-row">
          <Write label={t('Name')}>
            {of && fate ? t('{name} ({fate})', { name: of.character.name, fate: fateWords(of.state, fate) }) : name}
          </Write>
          <Write label={t('Player')}>{player && playerWords(player)}</Write>
        </div>
        <div class="print-row">
          <Write label={t('Archetype')}>{translate(archetype)}</Write>
          <Write label={t('Fear (Hardcore)')}>{translate(fear)}</Write>
        </div>
      </div>
      <div class="print-grid">
        {ASSET_KINDS.map((kind) => {
          const held = assets.filter((asset) => asset.kind === kind);
          const obstacles = kind === 'goal' ? obstacleLines(of) : [];
          return (
            <Box key={kind} title={translate(KIND_HEADINGS[kind])} hint={translate(KIND_HINTS[kind])}>
              <ul>
                {held.map((asset) => (
                  <AssetLine key={asset.id} asset={asset} />
                ))}
                {obstacles.map((line, place) => (
                  <li key={place} class="dd-asset">
                    {line}
                  </li>
                ))}
                {upTo(LINES - held.length - obstacles.length).map((line) => (
                  <li key={line} class="dd-asset">
                    <AssetDie />
                    <span class="dd-asset-name" />
                    <Dots asset={blank(kind)} />
                  </li>
                ))}
              </ul>
            </Box>
          );
        })}
        <Box title={t('Remember')}>
          <ul class="dd-reminders">
            <li>{t('Roll a free d6 and one Asset of each kind. Each 4 or more beats a Danger.')}</li>
            <li>{t('Burn a Charge to reroll that die. A third Charge raises it, or brings a related d6.')}</li>
            <li>{t('Devolve: d10, d8, d6, d4, lost.')}</li>
            <li>{t('A Failure is a d6 at mark 2, a d8 at 5 and a d10 at 8.')}</li>
            <li>{t('Never ask for a Hero die.')}</li>
          </ul>
        </Box>
      </div>
      <Themes />
    </TitledPage>
  );
}
