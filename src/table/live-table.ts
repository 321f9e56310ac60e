import { computed } from '@preact/signals';
import { chanceFrom } from '../engine/chance';
import { isRefusal, type Refusal } from '../engine/game';
import { labelOf } from '../engine/history';
import type { Step } from '../engine/timeline';
import type { OpenGame } from './open-game';
import type { Table } from './table';

/** How the app around a table answers its commits. */
export interface TableHost {
  /** A commit has begun; the promise settles when it is shown or refused. */
  onCommit(done: Promise<unknown>): void;
  onRefusal(refusal: Refusal): void;
}

/** Runs a commit past the host, and answers whether it was accepted. */
export async function hosted(host: TableHost, commit: Promise<Refusal | undefined>): Promise<boolean> {
  host.onCommit(commit);
  const refusal = await commit;
  if (refusal) host.onRefusal(refusal);
  return !refusal;
}

export function liveTable(game: OpenGame, host: TableHost): Table {
  const { rules, changes } = game;
  const onMap = <T>(read: () => T) =>
    computed(() => {
      changes.map.value;
      return read();
    });
  const label = (step: Step<unknown, { type: string }> | undefined): string | undefined => step && labelOf(rules, step);
  const state = computed(() => {
    changes.state.value;
    return game.timeline.state;
  });

  return {
    view: computed(() => rules.view(state.value, 'room')),
    look: (viewer) => rules.view(state.value, viewer),
    send: (command, options) => hosted(host, game.attempt(command, options)),
    attempt(command, options) {
      const commit = game.attempt(command, options);
      host.onCommit(commit);
      return commit;
    },
    check(command) {
      const outcome = rules.decide(state.value, command, { chance: chanceFrom(game.timeline.seed), now: Date.now() });
      return isRefusal(outcome) ? outcome : undefined;
    },
    onLive: (listener) => game.onEntry(({ events, track }) => events.length && track !== 'notes' && listener(events)),
    draft: (key, initial) => game.drafts.get(key, initial),
    turn: computed(() => {
      changes.state.value;
      return game.timeline.lastSeq('rules');
    }),
    playable: computed(() => {
      changes.state.value;
      return game.held.value === true && !game.problem;
    }),
    replayedAt: computed(() => undefined),
    map: {
      events: onMap(() => game.timeline.standing('map').flatMap((step) => step.entry.events)),
      undoLabel: onMap(() => label(game.timeline.toUndo('map'))),
      redoLabel: onMap(() => label(game.timeline.toRedo('map'))),
      undo: async () => void (await hosted(host, game.undo('map'))),
      redo: async () => void (await hosted(host, game.redo('map'))),
    },
  };
}
