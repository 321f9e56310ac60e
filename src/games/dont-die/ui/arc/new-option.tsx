import type { VNode } from 'preact';
import * as v from 'valibot';
import { bind } from '../../../../client/bind';
import { byId, Id, MomentText, msg, OptionalId, sentences } from '../../../../engine';
import { Picks } from '../../../../parts/picks';
import { Field, rich, t, translate } from '../../../../ui';
import { type IdeaTiers, tiersFrom, unused } from '../../../../ui/ideas';
import { obstaclesToGoal } from '../../content/story-ideas';
import { MOST } from '../../rules/fields';
import { dangerOf, firstGoalOf, living, playerOf } from '../../rules/lookup';
import { singledOut } from '../../rules/roll-off';
import { obstacleAdders } from '../../rules/survival';
import type { AtTable } from '../at-table';
import { CommandButton } from '../parts/command-button';
import { gameIdeas } from '../parts/game-ideas';
import { bothNames, playerTiles } from '../parts/people';
import { PointScreen } from './point-screen';
import { RollOff, RollOffDice } from './roll-off';

const FIELDS = { name: MomentText, obstacles: v.record(Id, MomentText), by: OptionalId, opposes: OptionalId };

export function NewOption({ table }: AtTable): VNode {
  const view = table.view.value;
  const narrator = singledOut(view);
  const initial = { name: '', obstacles: {} };
  const draft = table.draft({ key: 'new-option', moment: view.round, fields: FIELDS, initial });
  if (!narrator) return <RollOff table={table} />;
  const teller = playerOf(view, narrator).name;
  const chosen = view.point?.picked
    ? msg('{name} won the roll-off, and tells what is found.', { name: teller })
    : msg('{name} has the most Failure marks, and tells what is found.', { name: teller });
  const { name, obstacles } = draft.value;
  const adders = obstacleAdders(view, narrator);
  const alive = living(view);
  const opposed = byId(alive, draft.value.opposes) ?? alive.find(({ player }) => player !== narrator) ?? alive[0];
  const opposes = opposed?.id ?? '';
  const by = (byId(adders, draft.value.by) ?? adders.find(({ id }) => id !== opposed?.player) ?? adders[0])?.id ?? '';
  const obstacleIdeas = (player: string): IdeaTiers => {
    const against = player === by && opposed ? obstaclesToGoal(opposed.name, firstGoalOf(opposed).name) : [];
    return unused([against, ...tiersFrom(gameIdeas(view, 'obstacles'))], Object.values(obstacles));
  };
  return (
    <PointScreen
      wide
      view={view}
      title={t('{name} finds a way out', { name: teller })}
      why={translate(sentences(chosen, msg('Then each player named below adds a “but…”. Typing is optional.')))}
      prompt={t('Half of the Obstacles must be cleared. Each one left costs a life.')}
      actions={
        <CommandButton table={table} command={{ type: 'reveal-option', name, obstacles, tie: { by, opposes } }}>
          {t('Write it down')}
        </CommandButton>
      }
    >
      <RollOffDice view={view} />
      <div class="dd-fields">
        <div class="stack">
          <Field
            most={MOST.phrase}
            label={t('The Survival Option')}
            ideas={gameIdeas(view, 'waysOut')}
            {...bind(draft, 'name')}
          />
          {adders.map((player) => (
            <Field
              most={MOST.phrase}
              key={player.id}
              label={t('{name}’s Obstacle', { name: player.name })}
              placeholder={t('But…')}
              value={obstacles[player.id] ?? ''}
              ideas={() => obstacleIdeas(player.id)}
              onChange={(text) => draft.set({ obstacles: { ...obstacles, [player.id]: text } })}
            />
          ))}
        </div>
        <div class="panel stack dd-tie">
          <p class="paper dd-brief">
            {rich('The way out must answer the central Danger, <b>{danger}</b>. The goal: <b>{goal}</b>', {
              danger: dangerOf(view, view.central).name,
              goal: view.scenario.goal,
            })}
          </p>
          <Picks
            label={t('One Obstacle must oppose a first Goal. Whose?')}
            class="tiles"
            among={alive.map((who) => ({
              id: who.id,
              name: bothNames(view, who),
              detail: translate(firstGoalOf(who).name),
            }))}
            value={opposes}
            onChange={(id) => draft.set({ opposes: id })}
          />
          <Picks
            label={t('Whose Obstacle opposes it?')}
            among={playerTiles(view, adders)}
            {...bind(draft, 'by')}
            value={by}
          />
        </div>
      </div>
    </PointScreen>
  );
}
