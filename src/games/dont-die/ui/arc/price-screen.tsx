import type { VNode } from 'preact';
import * as v from 'valibot';
import { byId, required } from '../../../../engine';
import { Picks } from '../../../../parts/picks';
import { rich, Screen, Switch, t, toggled } from '../../../../ui';
import { Ids } from '../../rules/fields';
import { outlookOf } from '../../rules/forecast';
import { living, optionName, optionOf } from '../../rules/lookup';
import type { AtTable } from '../at-table';
import { CommandButton } from '../parts/command-button';
import { StatusStrip } from '../parts/meters';
import { byline } from '../parts/names';

const FIELDS = { volunteers: Ids, realLots: v.boolean() };

export function PriceScreen({ table }: AtTable): VNode {
  const view = table.view.value;
  const { option, lives } = required(view.finale, 'a final Challenge');
  const alive = living(view);
  const initial = { volunteers: [], realLots: false };
  const draft = table.draft({ key: 'price', moment: view.round, fields: FIELDS, initial });
  const volunteers = draft.value.volunteers.filter((id) => byId(alive, id)).slice(0, lives);
  const { realLots } = draft.value;
  const lots = lives - volunteers.length;
  return (
    <Screen
      prompt={
        outlookOf(view) === 'all-dead' ? (
          <b class="harm">{t('That is every life left: paying it loses the game.')}</b>
        ) : lots ? (
          t('Lots fill any place that nobody offers to take.')
        ) : (
          t('Tell how it happens.')
        )
      }
      actions={
        <CommandButton table={table} command={{ type: 'pay-lives', volunteers, realLots }}>
          {lots ? t('Draw {lots, plural, one {# lot} other {# lots}}', { lots }) : t('Say goodbye')}
        </CommandButton>
      }
    >
      <StatusStrip view={view} />
      <div class="step-head">
        <p class="eyebrow">
          {rich(/* The option is a way out, such as "The lifeboat". */ '{option} is reached', {
            option: optionName(optionOf(view, option)),
          })}
        </p>
        <h2 class="sign">{t('It costs {lives, plural, one {# life} other {# lives}}', { lives })}</h2>
        <p class="muted">{t('Someone must stay behind for each Obstacle that was never cleared.')}</p>
      </div>
      <div class="step-body dd-price">
        <Picks
          label={realLots ? t('Who lost the draw?') : t('Who volunteers?')}
          class="tiles dd-big-tiles dd-grave"
          among={alive.map((who) => ({ id: who.id, name: who.name, detail: byline(view, who) }))}
          value={volunteers}
          onChange={(id) => draft.set({ volunteers: toggled(volunteers, id).slice(-lives) })}
        />
        <Switch on={realLots} onChange={(on) => draft.set({ realLots: on })}>
          {t('We drew real lots')}
        </Switch>
      </div>
    </Screen>
  );
}
