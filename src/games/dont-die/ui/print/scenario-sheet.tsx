import { Square } from 'lucide-preact';
import type { VNode } from 'preact';
import { isolate, listedInEnglish } from '../../../../engine';
import { Box, Lines, Write } from '../../../../parts/print/boxes';
import { TitledPage } from '../../../../parts/print/page';
import { translate } from '../../../../ui';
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
import { ObstacleLine, standingWords } from '../table/survival-panel';
import { Track, upTo } from './track';

function dangerWords(view: View, { id, name, tallies, locked }: Danger): string {
  const notes = [
    id === view.central && 'central',
    tallies > 0 && `${BASE_DIFFICULTY + tallies}+`,
    locked && 'locked',
  ].filter(Boolean);
  return notes.length ? `${isolate(name)} (${notes.join(', ')})` : name;
}

export function ScenarioSheet({ view }: { view?: View }): VNode {
  const { goalKind, goal } = view?.scenario ?? {};
  const ways = view && [
    view.mode === 'hardcore' ? 'Hardcore' : 'Normal',
    ...view.options.map((id) => translate(OPTION_NAMES[id].name)),
  ];
  const dangers = (pick: typeof coreDangers): string[] | undefined =>
    view && pick(view).map((danger) => dangerWords(view, danger));
  return (
    <TitledPage
      game={ABOUT}
      title={view ? translate(titleOf(view)) : 'The disaster'}
      flows={view !== undefined}
      class="dd-scenario-page"
    >
      <div>
        <Write label="Genre, place, time">{view && translate(settingWords(view.scenario))}</Write>
        <Write label={goalKind ? translate(GOAL_KIND_NAMES[goalKind]) : 'Goal: escape, defeat or subvert'}>
          {goal}
        </Write>
        <div class="print-row">
          <Write label="Mode">{ways && listedInEnglish(ways)}</Write>
          <Write label="Hero Pool">{view?.heroPool.map((sides) => `d${sides}`).join(' ')}</Write>
        </div>
      </div>
      <div>
        <p class="eyebrow">Clock: it starts at {view?.ruleSet.clockStart ?? '12, or 20 for a Long Clock'}</p>
        <Track values={[0, ...upTo(view?.ruleSet.clockStart ?? MOST.minutes)]} at={view?.clock} />
        <p class="eyebrow">Tension: doom comes above {view ? doomLimit(view) : 'the number of players'}</p>
        <Track values={upTo(view ? doomLimit(view) : MOST_PLAYERS)} at={view?.tension} />
      </div>
      <div class="print-row">
        <Box title="Core Dangers">
          <Lines entries={dangers(coreDangers)} least={view ? 4 : 8} />
        </Box>
        <Box title="Situational">
          <Lines entries={dangers(situationalDangers)} least={view ? 4 : 8} />
        </Box>
        <Box title="Casualties">
          <Lines
            entries={
              view &&
              casualties(view).map(({ name, fate }) => `${isolate(name)} ${fate && translate(fateWords(view, fate))}`)
            }
            least={view ? 4 : 8}
          />
        </Box>
      </div>
      <div class="print-grid">
        {upTo(Math.max(4, view?.survival.length ?? 0)).map((number) => {
          const option = view?.survival[number - 1];
          return (
            <Box key={number} title={`Survival Option ${number}`}>
              <Write>{option && translate(optionName(option))}</Write>
              {view && option ? (
                <>
                  {option.obstacles.map((obstacle) => (
                    <ObstacleLine key={obstacle.id} state={view} obstacle={obstacle} />
                  ))}
                  <small>{standingWords(view, option)}</small>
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
