import type { VNode } from 'preact';
import { bind } from '../../../../client/bind';
import { MomentText, msg, tidy } from '../../../../engine';
import { NameOrIdea, Picks } from '../../../../parts/picks';
import { Button, checkLength, Dialog, Field, t, toggled, translate } from '../../../../ui';
import { NEEDS, SITUATIONAL_DANGERS } from '../../content/ideas';
import { checkDangerName } from '../../rules/dangers';
import { MOST } from '../../rules/fields';
import {
  characterOf,
  living,
  obstacleName,
  optionName,
  optionOf,
  othersThan,
  parentId,
  present,
} from '../../rules/lookup';
import { openObstacles } from '../../rules/survival';
import type { Closable } from '../at-table';
import type { Planning } from './plan';

export function NeedDialog({ table, plan, change, onClose }: Planning & Closable): VNode {
  const view = table.view.value;
  const obstacles = (plan.kind === 'plain' ? openObstacles(view) : []).map((obstacle) => ({
    id: obstacle.id,
    name: obstacleName(view, obstacle),
    detail: translate(optionName(optionOf(view, parentId(obstacle.id)))),
  }));
  return (
    <Dialog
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
        ideas={NEEDS}
        placeholder={t('Saying it aloud is enough')}
        onChange={(need) => change({ need, obstacle: undefined })}
      />
      {obstacles.length > 0 && (
        <Picks
          label={t('Or an Obstacle: cleared if met, blocked by a Death')}
          class="dd-list"
          among={obstacles}
          value={plan.obstacle}
          onChange={(id) => change({ obstacle: id === plan.obstacle ? undefined : id, need: '' })}
        />
      )}
      <Picks
        label={t('The Challenger, for the record (optional)')}
        among={plan.who ? othersThan(view, characterOf(view, plan.who)) : present(view)}
        value={plan.challenger}
        onChange={(id) => change({ challenger: id === plan.challenger ? undefined : id })}
      />
    </Dialog>
  );
}

export function NewDangerDialog({ table, plan, change, onClose }: Planning & Closable): VNode {
  const view = table.view.value;
  const initial = { name: '' };
  const draft = table.draft({ key: 'fresh-danger', moment: view.round, fields: { name: MomentText }, initial });
  const taken = [...view.dangers, ...plan.fresh.map((name) => ({ name }))];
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
      <NameOrIdea label={t('The Danger')} ideas={SITUATIONAL_DANGERS} taken={taken} {...bind(draft, 'name')} />
    </Dialog>
  );
}

export function InterferenceDialog({ table, plan, change, onClose }: Planning & Closable): VNode {
  const others = living(table.view.value).filter(({ id }) => id !== plan.who);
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
