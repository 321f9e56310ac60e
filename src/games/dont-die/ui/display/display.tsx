import './display.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { msg, type Phrase } from '../../../../engine';
import { t, translate, widthOf } from '../../../../ui';
import { CHALLENGE_NAMES } from '../../content/terms';
import { nameOf } from '../../rules/lookup';
import { mapOf } from '../../rules/map';
import { singledOut } from '../../rules/roll-off';
import { sceneTitle } from '../../rules/scenes';
import type { View } from '../../rules/view';
import type { AtTable } from '../at-table';
import { mapFigure } from '../chronicle/map-figure';
import { mapTrack } from '../map/marks';
import { Clock } from '../parts/clock';
import { HeroPool, Tension } from '../parts/meters';
import { goalLine } from '../parts/names';
import { waitingWords } from '../parts/waiting';
import { Dangers } from './dangers';
import { Ending, Roll } from './outcomes';
import { People } from './people';

/** A Challenge is set on the tablet alone. Before its roll, the log knows only that one is due, or was shopped for. */
function comingChallenge(view: View): Phrase | undefined {
  if (view.challenge) return undefined;
  const kind = (['code-red', 'zero', 'intro'] as const).find((due) => due === view.owed);
  const who = kind === 'code-red' ? singledOut(view) : view.preparing;
  const challenge = CHALLENGE_NAMES[kind ?? 'plain'];
  if (!who) return kind === 'intro' && view.scene ? undefined : kind && challenge;
  return msg(/* {challenge} is a kind of roll, such as “Code Red”. */ '{challenge}: {name}', {
    challenge,
    name: nameOf(view, who),
  });
}

function momentOf(view: View): Phrase | undefined {
  if (view.ending) return undefined;
  const coming = comingChallenge(view);
  if (coming) return coming;
  if (view.point || view.owed === 'point') return msg('Tension Point');
  return waitingWords(view) ?? (view.scene && sceneTitle(view));
}

function RoomMap({ table }: AtTable): VNode | null {
  const { marks } = mapTrack(table);
  const figure = mapFigure(
    useMemo(() => mapOf(marks), [marks]),
    table.view.value,
  );
  return figure ? (
    <div class="dd-room-map" role="img" aria-label={t('The map')}>
      {figure.drawing}
    </div>
  ) : null;
}

/** The meters and the people stay put. The middle has the roll, or else the Dangers or the ending beside the map. */
export function Display({ table }: AtTable): VNode {
  const view = table.view.value;
  const moment = momentOf(view);
  return (
    <div class="dd-game dd-room accented" data-mode={view.mode}>
      <div class="dd-room-meters">
        <Clock view={view} />
        <Tension view={view} />
        <HeroPool view={view} />
      </div>
      <div class="dd-room-head" data-long={widthOf(translate(view.scenario.goal)) > 60}>
        <h2 class="dd-clamped">{view.central && translate(goalLine(view))}</h2>
        {moment && (
          <p class="dd-clamped" data-alarm={view.point !== undefined || view.owed === 'point'}>
            {translate(moment)}
          </p>
        )}
      </div>
      <div class="dd-room-middle">
        {view.challenge ? (
          <Roll view={view} />
        ) : (
          <>
            {view.ending ? <Ending view={view} ending={view.ending} /> : <Dangers view={view} />}
            <RoomMap table={table} />
          </>
        )}
      </div>
      <People view={view} />
    </div>
  );
}
