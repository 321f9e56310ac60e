import type { VNode } from 'preact';
import { bind } from '../../../../client/bind';
import { MomentText, OptionalId } from '../../../../engine';
import { NameOrIdea, Picks } from '../../../../parts/picks';
import { t } from '../../../../ui';
import { situationalDangers, thresholdOf } from '../../rules/dangers';
import { startingDangers } from '../../rules/tension-point';
import type { AtTable } from '../at-table';
import { CommandButton } from '../parts/command-button';
import { gameIdeas } from '../parts/game-ideas';
import { PointScreen } from './point-screen';

const PICK = { danger: OptionalId };

export function NewCoreDanger({ table }: AtTable): VNode {
  const view = table.view.value;
  const known = situationalDangers(view);
  const initial = { danger: known.length === 1 ? known[0]?.id : undefined, name: '' };
  const draft = table.draft({ key: 'core-danger', moment: view.round, fields: { ...PICK, name: MomentText }, initial });
  return (
    <PointScreen
      view={view}
      title={t('A new Core Danger')}
      why={t(
        'From now on, every Challenge holds at least {tension, plural, one {# Core Danger} other {# Core Dangers}}, and every Skate or refusal costs {tension, plural, one {# devolution} other {# devolutions}}.',
        { tension: view.tension },
      )}
      prompt={known.length ? t('The table picks the Danger that is here to stay.') : t('The table makes one up.')}
      actions={
        <CommandButton table={table} command={{ type: 'add-core-danger', ...draft.value }}>
          {t('Make it Core')}
        </CommandButton>
      }
    >
      {known.length ? (
        <Picks
          label={t('Which Situational Danger turns Core?')}
          class="tiles dd-big-tiles"
          among={known}
          {...bind(draft, 'danger')}
        />
      ) : (
        <NameOrIdea label={t('The new Core Danger')} ideas={gameIdeas(view, 'core')} {...bind(draft, 'name')} />
      )}
    </PointScreen>
  );
}

export function Tally({ table }: AtTable): VNode {
  const view = table.view.value;
  const draft = table.draft({ key: 'tally', moment: view.round, fields: PICK, initial: {} });
  const dangers = startingDangers(view).map(({ id, name, tallies }) => {
    const difficulty = thresholdOf(view) + tallies;
    return {
      id,
      name,
      detail: t(/* The face that a die needs to beat a Danger. */ '{from}+ becomes {to}+', {
        from: difficulty,
        to: difficulty + 1,
      }),
    };
  });
  return (
    <PointScreen
      view={view}
      title={t('An old Danger hardens')}
      why={t('Each tally makes a starting Core Danger one harder to beat, for good.')}
      prompt={t('The table picks which.')}
      actions={
        <CommandButton table={table} command={{ type: 'tally-danger', ...draft.value }}>
          {t('Add the tally')}
        </CommandButton>
      }
    >
      <Picks
        label={t('Which takes the tally?')}
        class="tiles dd-big-tiles dd-grave"
        among={dangers}
        {...bind(draft, 'danger')}
      />
    </PointScreen>
  );
}
