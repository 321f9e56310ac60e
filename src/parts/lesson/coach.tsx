import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { type Preference, preference } from '../../client/preference';
import type { Table } from '../../client/table';
import type { Message } from '../../engine/message';
import { Button } from '../../ui/button';
import { OneOf } from '../../ui/choice';
import { confirmDone } from '../../ui/notices';
import { guardTaps } from '../../ui/tap-guard';
import { t, translate } from '../../ui/translate';
import { GuideStrip } from './guide-strip';

export interface Tip {
  id: string;
  term: Message;
  says: Message;
}

const MODES = ['first', 'always', 'off'] as const;
const coaching = (game: string): Preference<(typeof MODES)[number]> => preference(`${game}/coach`, MODES, 'first');

/** Whether this game's table gets the coach. */
export function isCoached(game: string, newTable: boolean): boolean {
  const mode = coaching(game).value;
  return mode === 'always' || (mode === 'first' && newTable);
}

/** By tip, the moment at which it was shown. */
const TOLD = { told: v.record(v.string(), v.number()) };
const PUT_AWAY = -1;

interface CoachProps {
  game: string;
  table: Table;
  /** The tip about what is on the screen now. */
  tip: Tip | undefined;
  /** A tip stays for as long as this does, and never comes back at another. */
  moment: number;
}

/** Explains each thing once in a game, when it first happens. It asks for no tap. */
export function Coach({ game, table, tip: due, moment }: CoachProps): VNode | null {
  const draft = table.draft({ key: 'app/coach', moment: 0, fields: TOLD, initial: { told: {} } });
  const tip = due && (draft.value.told[due.id] ?? moment) === moment ? due : undefined;
  const note = (at: number): void => tip && draft.set({ told: { ...draft.value.told, [tip.id]: at } });
  useLayoutEffect(() => note(moment), [tip?.id]);
  if (!tip) return null;
  // The screen moves up into the strip's room, and so under the finger.
  const putAway = (): void => {
    guardTaps();
    note(PUT_AWAY);
  };
  const switchOff = (): void => {
    guardTaps();
    coaching(game).value = 'off';
    confirmDone(t('The coach is off. Settings can bring it back.'));
  };
  return (
    <GuideStrip
      label={t(/* Explains the rules during a first game. */ 'Coach')}
      actions={
        <>
          <Button onPress={putAway}>{t(/* Puts a tip away. */ 'Got it')}</Button>
          <Button kind="ghost" onPress={switchOff}>
            {t(/* Switches the coach off. */ 'Coach off')}
          </Button>
        </>
      }
    >
      <b class="eyebrow accent">{translate(tip.term)}</b> {translate(tip.says)}
    </GuideStrip>
  );
}

export function CoachSetting({ game }: { game: string }): VNode {
  const setting = coaching(game);
  const options = [
    { value: 'first', name: t(/* When the coach speaks. */ 'First games'), detail: t('When a player is new here') },
    { value: 'always', name: t(/* When the coach speaks. */ 'Every game') },
    { value: 'off', name: t(/* When the coach speaks. */ 'Never') },
  ] as const;
  return (
    <OneOf
      label={t('The coach explains each rule once')}
      options={options}
      value={setting.value}
      onChange={(mode) => (setting.value = mode)}
    />
  );
}
