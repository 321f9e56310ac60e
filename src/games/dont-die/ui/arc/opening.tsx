import type { VNode } from 'preact';
import * as v from 'valibot';
import type { Draft } from '../../../../client/draft';
import { Button, guardTaps, Screen, Scroller, t, translate } from '../../../../ui';
import { titleOf } from '../../rules/game';
import { settingWords } from '../../rules/setup';
import type { AtTable, GameTable } from '../at-table';

const FIELDS = { read: v.boolean() };

const openingDraft = (table: GameTable): Draft<{ read: boolean }> =>
  table.draft({ key: 'opening', moment: 0, fields: FIELDS, initial: { read: false } });

/** The opening shows once the cast is whole, until it has been read or the story has begun without it. */
export function openingIsDue(table: GameTable): boolean {
  const { opening, owed, round, scenes } = table.view.value;
  const beginning = (owed === 'intro' || owed === 'play') && round === 0 && scenes === 0;
  return Boolean(opening) && beginning && table.replayedAt.value === undefined && !openingDraft(table).value.read;
}

export function Opening({ table }: AtTable): VNode {
  const view = table.view.value;
  const begin = (): void => {
    guardTaps();
    openingDraft(table).set({ read: true });
  };
  return (
    <Screen
      prompt={<b>{t('One of you reads this aloud. Take your time.')}</b>}
      actions={
        <Button kind="main" onPress={begin}>
          {t('Begin the story')}
        </Button>
      }
    >
      <Scroller label={t('The opening')} class="stack dd-opening">
        <p class="eyebrow">{translate(settingWords(view.scenario))}</p>
        <h2 class="sign accent" dir="auto">
          {translate(titleOf(view))}
        </h2>
        <p class="paper dd-opening-words" dir="auto">
          {translate(view.opening)}
        </p>
        <p class="sign" dir="auto">
          {translate(view.scenario.goal)}
        </p>
      </Scroller>
    </Screen>
  );
}
