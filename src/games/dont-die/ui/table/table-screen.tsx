import { Map as MapIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, Headline, Screen, t, translate, useDialog } from '../../../../ui';
import { GOAL_KIND_NAMES } from '../../content/terms';
import { titleOf } from '../../rules/game';
import type { AtTable } from '../at-table';
import { NextChallenge } from '../challenge/next-challenge';
import { MapDialog } from '../map/map-dialog';
import { Clock } from '../parts/clock';
import { hasFewDangers, hasManyDangers } from '../parts/danger';
import { HeroPool, Tension } from '../parts/meters';
import { Cast } from './cast';
import { cardCount, FEW_CARDS, isRuled } from './cast-layout';
import { CasualtiesButton } from './casualties';
import { DangersPanel } from './dangers-panel';
import { footerOf, type Open } from './footer';
import { FrameScene } from './frame-scene';
import { SurvivalDialog } from './survival-dialog';
import { SurvivalPanel } from './survival-panel';

export function TableScreen({ table }: AtTable): VNode {
  const view = table.view.value;
  const [dialog, open, close] = useDialog<Open>();
  const { lead, hint, actions } = footerOf(table, open);
  const cards = cardCount(view);
  const few = cards <= FEW_CARDS;
  const sparse = few && hasFewDangers(view) && view.survival.length === 0;
  return (
    <Screen
      class={`dd-table ${few ? 'dd-few' : ''} ${sparse && cards < FEW_CARDS && isRuled(view) ? 'dd-roomy' : ''}`}
      prompt={
        <>
          <b>{lead}</b> <span class="muted">{hint}</span>
        </>
      }
      actions={
        <>
          <Button big icon={MapIcon} onPress={() => open('map')}>
            {t('Map')}
          </Button>
          {actions}
        </>
      }
    >
      <div class="dd-goal">
        <p class="eyebrow one-line">
          {view.mode === 'hardcore' && (
            <span class="dd-badge" data-raised>
              {t('Hardcore')}
            </span>
          )}{' '}
          <bdi>{translate(titleOf(view))}</bdi> · {translate(GOAL_KIND_NAMES[view.scenario.goalKind])}
        </p>
        <Headline class="dd-clamped" text={translate(view.scenario.goal)} />
      </div>
      <div class="panel stack dd-meters">
        <Clock view={view} />
        <Tension view={view} />
        <HeroPool view={view} />
        <CasualtiesButton table={table} />
      </div>
      <div class="dd-split dd-panels" data-dense={hasManyDangers(view)} data-sparse={sparse}>
        <DangersPanel view={view} />
        <SurvivalPanel view={view} onOpen={() => open('survival')} />
      </div>
      <div class="stack dd-players">
        <Cast table={table} />
        <NextChallenge table={table} />
      </div>
      {dialog === 'map' && <MapDialog table={table} onClose={close} />}
      {dialog === 'scene' && <FrameScene table={table} onClose={close} />}
      {dialog === 'survival' && <SurvivalDialog table={table} onClose={close} />}
      {typeof dialog === 'object' && <dialog.Dialog table={table} id={dialog.id} onClose={close} />}
    </Screen>
  );
}
