import type { VNode } from 'preact';
import { bind } from '../../../../client/bind';
import { byId, MomentText, msg, type Phrase, tidy } from '../../../../engine';
import { NameOrIdea, Picks } from '../../../../parts/picks';
import { Button, checkLength, Dialog, Field, t, toggled, translate } from '../../../../ui';
import { checkDangerName } from '../../rules/dangers';
import { MOST } from '../../rules/fields';
import { living, obstacleName, obstructedName, ownerOf, parentId } from '../../rules/lookup';
import { suggestedChallenger } from '../../rules/spotlight';
import { openObstacles } from '../../rules/survival';
import { goalsToPursue } from '../../rules/terms';
import type { View } from '../../rules/view';
import type { Closable } from '../at-table';
import { gameIdeas } from '../parts/game-ideas';
import { bothNames, characterTile, playerTiles } from '../parts/people';
import { hinted } from '../preferences';
import { challengersOf, type Plan, type Planning } from './plan';

const NO_NEED = { need: '', obstacle: undefined, goal: undefined };

export function NeedDialog({ table, plan, change, onClose }: Planning & Closable): VNode {
  const view = table.view.value;
  const obstacles = (plan.kind === 'plain' ? openObstacles(view) : []).map((obstacle) => ({
    id: obstacle.id,
    name: obstacleName(view, obstacle),
    detail: translate(obstructedName(view, obstacle)),
  }));
  const isOwn = ({ id }: { id: string }): number => Number(parentId(id) === plan.who);
  const goals = (plan.kind === 'plain' ? goalsToPursue(view) : [])
    .toSorted((one, other) => isOwn(other) - isOwn(one))
    .map(({ id, name }) => ({ id, name, detail: bothNames(view, ownerOf(view, id)) }));
  return (
    <Dialog
      size="wide"
      title={t('The Need')}
      onClose={onClose}
      actions={
        <Button kind="main" blocked={checkLength(msg('The Need'), plan.need ?? '', MOST.phrase)} onPress={onClose}>
          {t('Done')}
        </Button>
      }
    >
      <Field
        most={MOST.phrase}
        label={t('What must be done?')}
        value={plan.need ?? ''}
        ideas={gameIdeas(view, 'needs')}
        placeholder={t('Saying it aloud is enough')}
        onChange={(need) => change({ ...NO_NEED, need })}
      />
      {obstacles.length > 0 && (
        <Picks
          label={t('Or an Obstacle: cleared if met, blocked by a Death')}
          class="tiles dd-need-goals"
          among={obstacles}
          value={plan.obstacle}
          onChange={(id) => change({ ...NO_NEED, obstacle: id === plan.obstacle ? undefined : id })}
        />
      )}
      {goals.length > 0 && (
        <Picks
          label={t('Or a Goal: achieved if met, lost by a Death')}
          class="tiles dd-need-goals"
          among={goals}
          value={plan.goal}
          onChange={(id) => change({ ...NO_NEED, goal: id === plan.goal ? undefined : id })}
        />
      )}
    </Dialog>
  );
}

/** Who sets this Challenge. A suggestion is only shown: the history names a Challenger who was picked. */
export function challengerHint(view: View, { who, challenger }: Plan): Phrase {
  const players = challengersOf(view, who);
  const suggested = byId(players, hinted(suggestedChallenger(view)));
  return (
    byId(players, challenger)?.name ??
    (suggested ? msg(/* Suggests a Challenger. */ 'Perhaps {name}', { name: suggested.name }) : msg('Any other player'))
  );
}

export function ChallengerDialog({ table, plan, change, onClose }: Planning & Closable): VNode {
  const view = table.view.value;
  const pick = (id: string): void => {
    change({ challenger: id === plan.challenger ? undefined : id });
    onClose();
  };
  return (
    <Dialog title={t('Who is the Challenger?')} onClose={onClose}>
      <p class="muted">{t('The Challenger says what the character needs, and picks the Dangers in the way.')}</p>
      <Picks
        label={t('Players')}
        among={playerTiles(view, challengersOf(view, plan.who))}
        value={plan.challenger}
        onChange={pick}
      />
    </Dialog>
  );
}

export function NewDangerDialog({ table, plan, change, onClose }: Planning & Closable): VNode {
  const view = table.view.value;
  const initial = { name: '' };
  const draft = table.draft({ key: 'fresh-danger', moment: view.round, fields: { name: MomentText }, initial });
  const add = (): void => {
    change({ fresh: [...plan.fresh, tidy(draft.value.name)] });
    draft.clear();
    onClose();
  };
  return (
    <Dialog
      title={t('A new Danger')}
      onClose={onClose}
      actions={
        <Button kind="main" blocked={checkDangerName(view, draft.value.name, plan.fresh)?.reason} onPress={add}>
          {t('Add the Danger')}
        </Button>
      }
    >
      <p class="muted">{t('It joins the Situational Dangers, and may turn Core at a Tension Point.')}</p>
      <NameOrIdea label={t('The Danger')} ideas={gameIdeas(view, 'situational', plan.fresh)} {...bind(draft, 'name')} />
    </Dialog>
  );
}

export function InterferenceDialog({ table, plan, change, onClose }: Planning & Closable): VNode {
  const view = table.view.value;
  const others = living(view)
    .filter(({ id }) => id !== plan.who)
    .map((other) => characterTile(view, other));
  const pick = (id: string): void => {
    change({ rivals: toggled(plan.rivals, id) });
    onClose();
  };
  return (
    <Dialog title={t('Who interferes?')} onClose={onClose}>
      <p class="muted">{t('A character who acts against the roller is one more Danger. Only the defender rolls.')}</p>
      <Picks label={t('Characters')} among={others} value={plan.rivals} onChange={pick} />
    </Dialog>
  );
}
