import { Square } from 'lucide-preact';
import type { VNode } from 'preact';
import { joined, listed, msg } from '../../../../engine';
import { Box, Lines, Write } from '../../../../parts/print/boxes';
import { TitledPage } from '../../../../parts/print/page';
import { t, translate } from '../../../../ui';
import { ABOUT } from '../../about';
import { GOAL_KIND_NAMES, OPTION_NAMES } from '../../content/terms';
import { fateWords } from '../../rules/characters';
import { BASE_DIFFICULTY, coreDangers, situationalDangers } from '../../rules/dangers';
import { MOST, MOST_PLAYERS } from '../../rules/fields';
import { titleOf } from '../../rules/game';
import { casualties, optionName } from '../../rules/lookup';
import { doomLimit } from '../../rules/seats';
import { settingWords } from '../../rules/setup';
import type { Danger } from '../../rules/state';
import type { View } from '../../rules/view';
import { ObstacleLine } from '../parts/obstacle';
import { standingWords } from '../parts/standing';
import { Track, upTo } from './track';

function dangerWords(view: View, { id, name, tallies, locked }: Danger): string {
  const notes = [
    id === view.central && msg(/* A note on a Danger: it is the central disaster. */ 'central'),
    tallies > 0 &&
      msg(/* The face that beats a Danger: this or more. */ '{difficulty}+', { difficulty: BASE_DIFFICULTY + tallies }),
    locked && msg(/* A note on a Danger. */ 'locked'),
  ].filter((note) => note !== false);
  return notes.length ? t('{danger} ({notes})', { danger: name, notes: joined(notes) }) : translate(name);
}

export function ScenarioSheet({ view }: { view?: View }): VNode {
  const { goalKind, goal } = view?.scenario ?? {};
  const ways = view && [
    view.mode === 'hardcore' ? msg('Hardcore') : msg('Normal'),
    ...view.options.map((id) => OPTION_NAMES[id].name),
  ];
  const dangers = (pick: typeof coreDangers): string[] | undefined =>
    view && pick(view).map((danger) => dangerWords(view, danger));
  return (
    <TitledPage
      game={ABOUT}
      title={view ? translate(titleOf(view)) : t('The disaster')}
      flows={view !== undefined}
      class="dd-scenario-page"
    >
      <div>
        <Write label={t('Genre, place, time')}>{view && translate(settingWords(view.scenario))}</Write>
        <Write label={goalKind ? translate(GOAL_KIND_NAMES[goalKind]) : t('Goal: escape, defeat or subvert')}>
          {translate(goal)}
        </Write>
        <div class="print-row">
          <Write label={t('Mode')}>{ways && translate(listed(ways))}</Write>
          <Write label={t('Hero Pool')}>{view?.heroPool.map((sides) => t('d{sides}', { sides })).join(' ')}</Write>
        </div>
      </div>
      <div>
        <p class="eyebrow">
          {view
            ? t('Clock: it starts at {minutes}', { minutes: view.ruleSet.clockStart })
            : t('Clock: it starts at 12, or 20 for a Long Clock')}
        </p>
        <Track values={[0, ...upTo(view?.ruleSet.clockStart ?? MOST.minutes)]} at={view?.clock} />
        <p class="eyebrow">
          {view
            ? t('Tension: doom comes above {limit}', { limit: doomLimit(view) })
            : t('Tension: doom comes above the number of players')}
        </p>
        <Track values={upTo(view ? doomLimit(view) : MOST_PLAYERS)} at={view?.tension} />
      </div>
      <div class="print-row">
        <Box title={t('Core Dangers')}>
          <Lines entries={dangers(coreDangers)} least={view ? 4 : 8} />
        </Box>
        <Box title={t('Situational Dangers')}>
          <Lines entries={dangers(situationalDangers)} least={view ? 4 : 8} />
        </Box>
        <Box title={t('Casualties')}>
          <Lines
            entries={
              view &&
              casualties(view).map(
                ({ name, fate }) => fate && t('{name} {fate}', { name, fate: fateWords(view, fate) }),
              )
            }
            least={view ? 4 : 8}
          />
        </Box>
      </div>
      <div class="print-grid">
        {upTo(Math.max(4, view?.survival.length ?? 0)).map((number) => {
          const option = view?.survival[number - 1];
          return (
            <Box key={number} title={t('Survival Option {number}', { number })}>
              <Write>{option && translate(optionName(option))}</Write>
              {view && option ? (
                <>
                  {option.obstacles.map((obstacle) => (
                    <ObstacleLine key={obstacle.id} state={view} obstacle={obstacle} />
                  ))}
                  <small>{translate(standingWords(view, option))}</small>
                </>
              ) : (
                upTo(view ? 2 : 4).map((line) => <Write key={line} label={<Square />} />)
              )}
            </Box>
          );
        })}
      </div>
    </TitledPage>
  );
}
