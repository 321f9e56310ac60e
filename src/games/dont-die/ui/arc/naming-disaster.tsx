import { Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { bind } from '../../../../client/bind';
import { byId, FreeText } from '../../../../engine';
import { CommandDialog } from '../../../../parts/command-dialog';
import { Group, NameOrIdea, Picks } from '../../../../parts/picks';
import { Button, Screen, Scroller, t, translate, useDialog } from '../../../../ui';
import { coreDangers } from '../../rules/dangers';
import { awaitingDanger } from '../../rules/disaster';
import { GOAL_KINDS } from '../../rules/fields';
import { playerOf } from '../../rules/lookup';
import type { AtTable, Subject } from '../at-table';
import { CommandButton } from '../parts/command-button';
import { gameIdeas } from '../parts/game-ideas';
import { GoalFields } from '../parts/scenario-fields';
import { dangerDraft, waitingWords } from '../parts/waiting';
import { sending } from '../parts/warnings';

function NameDanger({ id: player, ...props }: Subject): VNode {
  const view = props.table.view.value;
  const draft = dangerDraft(props.table, player);
  return (
    <CommandDialog
      {...sending(props, { type: 'name-danger', player, ...draft.value })}
      title={t('{player}’s Core Danger', { player: playerOf(view, player).name })}
      action={t('Add the Danger')}
      draft={draft}
    >
      <NameOrIdea label={t('The Danger')} ideas={gameIdeas(view, 'core')} {...bind(draft, 'name')} />
    </CommandDialog>
  );
}

const FIELDS = { central: v.string(), goalKind: v.picklist(GOAL_KINDS), goal: FreeText };

/** For a game that began before it had its Core Dangers and its goal. */
export function NamingDisaster({ table }: AtTable): VNode {
  const view = table.view.value;
  const [player, open, close] = useDialog<string>();
  const awaited = awaitingDanger(view);
  const dangers = coreDangers(view).map(({ id, name, by }) => ({ id, name, alias: byId(view.players, by)?.name }));
  const initial = { central: dangers[0]?.id ?? '', goalKind: view.scenario.goalKind, goal: view.scenario.goal };
  const draft = table.draft({ key: 'disaster', moment: 0, fields: FIELDS, initial });
  return (
    <Screen
      prompt={<b>{translate(waitingWords(view))}</b>}
      actions={
        <CommandButton table={table} command={{ type: 'choose-disaster', ...draft.value }}>
          {t('Write it down')}
        </CommandButton>
      }
    >
      <div class="step-head">
        <h2 class="sign">{t('What is trying to kill you?')}</h2>
        {awaited.length > 0 && (
          <p class="muted">{t('Write here, or all at once on phones, which join from Menu, “More screens”.')}</p>
        )}
      </div>
      <Scroller label={t('Dangers')} class="stack dd-naming">
        {awaited.length > 0 && (
          <Group label={t('Each player names a Core Danger')}>
            {awaited.map(({ id, name }) => (
              <Button key={id} kind="outline" icon={Plus} onPress={() => open(id)}>
                {t('{player}’s Core Danger', { player: name })}
              </Button>
            ))}
          </Group>
        )}
        {dangers.length > 0 && (
          <Picks
            label={t('Which is the central disaster?')}
            class="tiles"
            among={dangers}
            {...bind(draft, 'central')}
          />
        )}
        <GoalFields scenario={draft.value} onChange={draft.set} />
      </Scroller>
      {player && <NameDanger table={table} id={player} onClose={close} />}
    </Screen>
  );
}
