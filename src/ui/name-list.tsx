import { type Signal, useSignal } from '@preact/signals';
import { Plus, Users, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { checkPlayers, tidy } from '../engine/names';
import { listed } from '../engine/words';
import { Button } from './button';
import { Field } from './field';
import { Fitted } from './fitted';
import { Problem } from './notices';

/** The names so far, and what is still in the box. */
export interface Roster {
  names: string[];
  typed: string;
}

/** Moves what is typed into the list. A name that cannot go in stays in the box, and `problem` says why. */
export function enterNames({ names, typed }: Roster, most: number): { roster: Roster; problem?: string } {
  const wanted = typed
    .split(/[\r\n,;\t]+/)
    .map((name) => tidy(name.replace(/^\s*(\d+[.)]|[-*•])\s+/, '')))
    .filter(Boolean);
  const entered = [...names];
  const left: string[] = [];
  let problem: string | undefined;
  for (const name of wanted) {
    const refusal = checkPlayers([...entered, name], 0, most);
    problem ??= refusal?.reason;
    (refusal ? left : entered).push(name);
  }
  return { roster: { names: entered, typed: left.join(', ') }, problem };
}

interface NameListProps {
  roster: Signal<Roster>;
  most: number;
  /** The names of earlier groups, newest first. */
  groups: readonly string[][];
}

export function NameList({ roster, most, groups }: NameListProps): VNode {
  const problem = useSignal<string | undefined>(undefined);
  const { names, typed } = roster.value;
  const set = (next: Partial<Roster>, why?: string): void => {
    roster.value = { ...roster.value, ...next };
    problem.value = why;
  };
  const enter = (text: string): void => {
    const result = enterNames({ names: roster.value.names, typed: text }, most);
    set(result.roster, tidy(text) ? result.problem : 'The name is empty. Type one first.');
  };
  // A one-line box would flatten a pasted column of names into one.
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!/[\n,;\t]/.test(text)) return;
    event.preventDefault();
    enter(`${typed}\n${text}`);
  };
  const fitting = groups.filter((group) => group.length <= most).slice(0, 3);

  return (
    <div class="name-list">
      <Field
        label="Name"
        quietLabel
        placeholder="Type a name and press Enter, or paste a list"
        value={typed}
        onChange={(text) => set({ typed: text })}
        onEnter={() => enter(roster.value.typed)}
        onPaste={paste}
      >
        <Button quick icon={Plus} onPress={() => enter(roster.value.typed)}>
          Add
        </Button>
      </Field>
      <Problem>{problem.value}</Problem>
      <ol class="name-tags" aria-label="Players" data-few={names.length <= 8}>
        {names.map((name, seat) => (
          <li key={name} class="paper">
            <span class="figure muted">{seat + 1}</span>
            <b dir="auto">
              <Fitted text={name} />
            </b>
            <Button
              kind="ghost"
              icon={X}
              aria-label={`Remove ${name}`}
              onPress={() => set({ names: names.filter((other) => other !== name) })}
            />
          </li>
        ))}
        {names.length < 2 && <li class="name-gap muted">{names.length ? 'And who else?' : 'Who is first?'}</li>}
      </ol>
      {names.length === 0 && fitting.length > 0 && (
        <div class="stack">
          <p class="eyebrow">Or bring back an earlier group</p>
          {fitting.map((group) => (
            <Button key={group.join()} icon={Users} class="button-row" onPress={() => set({ names: [...group] })}>
              {listed(group, 8)}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
