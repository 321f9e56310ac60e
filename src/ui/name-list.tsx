import { useSignal } from '@preact/signals';
import { Plus, Users, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { Phrase } from '../engine/message';
import { listed, msg } from '../engine/message';
import { Button, Pressable } from './button';
import { CheckNamesDialog } from './check-names-dialog';
import { Field } from './field';
import { Fitted } from './fitted';
import { Problem } from './notices';
import { readNames, SEPARATOR } from './pasted-names/read-names';
import type { Reading } from './pasted-names/reading';
import { PlayerDialog } from './player-dialog';
import { addNames, type Entered, enterNames, type Player, playersOf, type Roster, removePlayer } from './roster';
import { t, translate } from './translate';

interface NameListProps {
  /** Read afresh at each key, since keys can come faster than the list is drawn. */
  roster: { readonly value: Roster };
  onChange(roster: Roster): void;
  most: number;
  /** The names of earlier groups, newest first. */
  groups: readonly string[][];
  /** Hears that one of them was brought back. */
  onGroup?(group: readonly string[]): void;
  /** Other ways to go on, while there are no names. */
  children?: ComponentChildren;
}

export function NameList({ roster, onChange, most, groups, onGroup, children }: NameListProps): VNode {
  const problem = useSignal<Phrase | undefined>(undefined);
  /** `rest` is what stays in the box once the names are added. */
  const checking = useSignal<{ readings: Reading[]; rest: string } | undefined>(undefined);
  const editing = useSignal<Player | undefined>(undefined);
  const { names, typed } = roster.value;
  const show = (entered: Entered): void => {
    onChange(entered.roster);
    problem.value = entered.problem;
    checking.value = undefined;
    editing.value = undefined;
  };
  const take = (text: string, rest: string): void => {
    const read = readNames(text);
    if (read.kind === 'refused') problem.value = read.reason;
    else if (read.kind === 'unsure') checking.value = { readings: read.readings, rest };
    else if (read.names.length === 0) problem.value = msg('The name is empty. Type one first.');
    else show(addNames(enterNames({ ...roster.value, typed: rest }, most).roster, read.names, most));
  };
  // A one-line box would flatten a column of names into one.
  const takeInstead = (event: Event, text: string): void => {
    const box = event.target as HTMLInputElement;
    event.preventDefault();
    take(text, box.value.slice(0, box.selectionStart ?? 0) + box.value.slice(box.selectionEnd ?? 0));
  };
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (SEPARATOR.test(text) || readNames(text).kind !== 'plain') takeInstead(event, text);
  };
  // Dropped text, and the clipboard of an on-screen keyboard, arrive without a paste.
  const insert = (event: InputEvent): void => {
    if (event.data && /[\n\t]/.test(event.data)) takeInstead(event, event.data);
  };
  const enter = (): void => take(roster.value.typed, '');
  const add = (wanted: readonly string[], rest: string): void =>
    show(addNames({ ...roster.value, typed: rest }, wanted, most));
  const addGroup = (group: readonly string[]): void => {
    add(group, typed);
    onGroup?.(group);
  };
  const fitting = groups.filter((group) => group.length <= most).slice(0, 3);
  const pasted = checking.value;

  return (
    <div class="name-list">
      <Field
        label={t('Name')}
        quietLabel
        placeholder={t('Type a name and press Enter, or paste a list')}
        value={typed}
        onChange={(text) => show({ roster: { ...roster.value, typed: text } })}
        onEnter={enter}
        onPaste={paste}
        onBeforeInput={insert}
      >
        <Button quick icon={Plus} onPress={enter}>
          {t('Add')}
        </Button>
      </Field>
      <Problem>{problem.value}</Problem>
      <ol class="name-tags" aria-label={t('Players')} data-few={names.length <= 8}>
        {playersOf(roster.value).map((player, seat) => (
          <li key={player.id} class="paper">
            <Pressable
              class="name-edit"
              aria-label={t('Edit {name}', { name: player.name })}
              onPress={() => (editing.value = player)}
            >
              <span class="figure muted" aria-hidden="true" data-seat={seat + 1} />
              <b dir="auto">
                <Fitted text={player.name} />
              </b>
            </Pressable>
            <Button
              kind="ghost"
              icon={X}
              aria-label={t('Remove {name}', { name: player.name })}
              onPress={() => show({ roster: removePlayer(roster.value, player) })}
            />
          </li>
        ))}
        {names.length < 2 && <li class="name-gap muted">{names.length ? t('And who else?') : t('Who is first?')}</li>}
      </ol>
      {names.length > 1 && <p class="muted">{t('Tap a name to change it, or to move it to another seat.')}</p>}
      {names.length === 0 && children}
      {names.length === 0 && fitting.length > 0 && (
        <div class="stack">
          <p class="eyebrow">{t('Or bring back an earlier group')}</p>
          {fitting.map((group) => (
            <Button key={group.join()} icon={Users} class="button-row" onPress={() => addGroup(group)}>
              {translate(listed(group, 8))}
            </Button>
          ))}
        </div>
      )}
      {pasted && (
        <CheckNamesDialog
          readings={pasted.readings}
          taken={names}
          most={most}
          onAdd={(wanted) => add(wanted, pasted.rest)}
          onClose={() => (checking.value = undefined)}
        />
      )}
      {editing.value && (
        <PlayerDialog
          roster={roster.value}
          player={editing.value}
          onDone={(changed) => show({ roster: changed })}
          onClose={() => (editing.value = undefined)}
        />
      )}
    </div>
  );
}
