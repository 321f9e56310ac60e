import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { ObjectEntries } from 'valibot';
import type { Frame, RoomConnection } from '../engine/connection';
import type { Refusal, Typed } from '../engine/game';
import { type Draft, type DraftSpec, type DraftValue, openDraft } from './draft';
import type { Values } from './values';

export interface SendOptions {
  /** For a stepper, a die face or a stroke: a second tap before the first has shown counts too. */
  repeatable?: boolean;
}

/** One game as its screens have it: a connection, and their drafts. */
export interface Table<Command extends Typed = Typed, View = unknown> {
  frame: ReadonlySignal<Frame<View>>;
  /** The frame's view, which stays the same when only a note or the map changes. */
  view: ReadonlySignal<View>;
  turn: ReadonlySignal<number>;
  /** Like `turn`, but a phone's move leaves it as it is. It is the `moment` for picks that lapse as the table moves on. */
  tabletTurn: ReadonlySignal<number>;
  /** On the tablet, the players who have a phone, even a locked one. Speak of phones only if there are some. */
  phones: ReadonlySignal<readonly string[]>;
  playable: ReadonlySignal<boolean>;
  /** In replay, the time of the moment shown. */
  replayedAt: ReadonlySignal<number | undefined>;
  /** The host's time, which deadlines are in. A phone's own clock may be wrong. */
  now(): number;
  /** Several commands make one entry and one undo. A refusal is shown to the room, and the answer is then false. */
  send(commands: Command | Command[], options?: SendOptions): Promise<boolean>;
  /** The same, but showing a refusal is left to the caller, as it must be where the reason is a secret. */
  attempt(commands: Command | Command[], options?: SendOptions): Promise<Refusal | undefined>;
  /** For a separate track, such as a map. */
  undo(track: string): Promise<boolean>;
  redo(track: string): Promise<boolean>;
  /** What one player may see. Ask only inside a private look. */
  viewOf(player: string): Promise<View>;
  draft<Fields extends ObjectEntries>(spec: DraftSpec<Fields>): Draft<DraftValue<Fields>>;
}

/** How the page around a table answers its commits. */
export interface CommitFeedback {
  /** A commit has begun; the promise settles when it is shown or refused. */
  onCommit(done: Promise<unknown>): void;
  onRefusal(refusal: Refusal): void;
}

/** Answers whether the commit was accepted. */
export async function runCommit(feedback: CommitFeedback, commit: Promise<Refusal | undefined>): Promise<boolean> {
  feedback.onCommit(commit);
  const refusal = await commit;
  if (refusal) feedback.onRefusal(refusal);
  return !refusal;
}

type TableConnection = Pick<RoomConnection, 'frame' | 'send' | 'undo' | 'redo' | 'viewOf'> &
  Partial<Pick<Table, 'now' | 'phones'>>;

export function createTable(connection: TableConnection, drafts: Values, feedback: CommitFeedback): Table {
  const { frame } = connection;
  const submit = (commands: Typed | Typed[], { repeatable }: SendOptions = {}): Promise<Refusal | undefined> =>
    connection.send([commands].flat(), repeatable ? undefined : frame.peek().seq);
  return {
    frame,
    view: computed(() => {
      const { view, fault } = frame.value;
      if (fault !== undefined) throw new Error(fault);
      return view;
    }),
    turn: computed(() => frame.value.turn),
    tabletTurn: computed(() => frame.value.tabletTurn),
    phones: connection.phones ?? signal([]),
    playable: computed(() => !frame.value.readOnly),
    replayedAt: computed(() => (frame.value.readOnly?.why === 'replay' ? frame.value.readOnly.at : undefined)),
    now: connection.now ?? (() => Date.now()),
    send: (commands, options) => runCommit(feedback, submit(commands, options)),
    attempt(commands, options) {
      const commit = submit(commands, options);
      feedback.onCommit(commit);
      return commit;
    },
    undo: (track) => runCommit(feedback, connection.undo(track)),
    redo: (track) => runCommit(feedback, connection.redo(track)),
    viewOf: (player) => connection.viewOf(player),
    draft: (spec) => openDraft(drafts, spec),
  };
}

/** For a dialog's button that acts at one tap. A refusal leaves the dialog open, with the reason. */
export async function sendAndClose<Command extends Typed>(
  { table, onClose }: { table: Table<Command>; onClose(): void },
  command: NoInfer<Command>,
): Promise<void> {
  if (await table.send(command)) onClose();
}
