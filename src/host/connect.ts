import { signal } from '@preact/signals';
import type { Connection, RoomConnection } from '../engine/connection';
import type { EntryBody } from '../engine/entry';
import { isRefusal, type Refusal, refuse, type Typed, type Viewer } from '../engine/game';
import { historyOf } from '../engine/history';
import { msg } from '../engine/message';
import { decideMove, redoMove, undoMove } from '../engine/moves';
import { afterLaterSecrets, isInOn } from '../engine/secrets';
import type { Timeline } from '../engine/timeline';
import { framesFor, isRepeat, replayFrame, undoable } from './frames';
import type { OpenGame } from './open-game';

const STALE = refuse('stale', msg('The table had already moved on, so that tap did nothing.'));
const ASK_FIRST = refuse('ask-first', msg('That has been seen, so taking it back needs a second tap.'));
const ASK_PHONES = refuse('ask-phones', msg('Phones are in play, so that needs a second tap.'));
/** A command chosen on a frame that is older than this many is stale. */
const FRAMES_KEPT = 64;

export interface HostedConnection extends Connection {
  /** A phone's commands come with an `id`, and are applied once, however often they are sent. */
  send(commands: Typed[], seen?: number, id?: string): Promise<Refusal | undefined>;
  disconnect(): void;
}

/** How the game stood at a frame. */
interface Moment {
  state: unknown;
  entries: number;
}

/** The states on either side of each run of entries, since a moment, that a viewer knows of. */
function knownChanges({ steps, state }: Timeline, then: Moment, viewer: Viewer): [unknown, unknown][] {
  const unknown = steps.slice(then.entries).filter(({ secretTo }) => !isInOn(secretTo, viewer));
  const starts = [then.state, ...unknown.map(({ after }) => after)];
  const ends = [...unknown.map(({ before }) => before), state];
  return starts.flatMap((start, run) => (start === ends[run] ? [] : [[start, ends[run]]]));
}

/** Gives a viewer their frames, and takes their commands. A change that the viewer cannot see makes no frame. */
export function connect(game: OpenGame, viewer: Viewer): HostedConnection {
  const frameNumbered = framesFor(game, viewer);
  const frame = signal(frameNumbered(0));
  const shown = new Map<number, Moment>();
  /** By track, the place in the log of the last entry that this viewer sent. */
  const sent = new Map<string, number>();
  const remember = (): void => {
    const { seq } = frame.peek();
    shown.set(seq, { state: game.timeline.state, entries: game.timeline.steps.length });
    shown.delete(seq - FRAMES_KEPT);
  };
  remember();
  const disconnect = game.onChange((live) => {
    const next = frameNumbered(frame.peek().seq + 1, live);
    if (!isRepeat(next, frame.peek())) frame.value = next;
    remember();
  });

  function moveFor(commands: Typed[], seen: number | undefined, now: number): EntryBody | Refusal {
    const { state, steps, seed } = game.timeline;
    const decide = (from: unknown): EntryBody | Refusal =>
      decideMove(game.rules, { state: from, steps }, commands, { seed, now }, viewer);
    const move = decide(state);
    if (seen === undefined) return move;
    const then = shown.get(seen);
    if (!then) return STALE;
    // Another's secret move makes nothing stale, since the refusal would give it away.
    for (const [before, after] of knownChanges(game.timeline, then, viewer)) {
      const meant = decide(before);
      if (isRefusal(meant)) return meant;
      if (JSON.stringify(meant) !== JSON.stringify(after === state ? move : decide(after))) return STALE;
    }
    const doubleTap = !isRefusal(move) && (sent.get(move.track) ?? -1) >= then.entries;
    return doubleTap ? STALE : move;
  }

  return {
    frame,
    disconnect,
    send: (commands, seen, id) =>
      game.commit((now) => {
        const move = moveFor(commands, seen, now);
        if (!isRefusal(move) && move.events.length) sent.set(move.track, game.timeline.steps.length);
        if (!isRefusal(move) && id) game.phoneMoves.add(id);
        return move;
      }, id),
    history: async () => historyOf(game.rules, game.timeline.steps, game.log.row.finished ? 'all' : viewer),
  };
}

/** The entry is looked at when its turn comes, which after a quick second tap is another. */
function turnBack(game: OpenGame, move: EntryBody<never> | Refusal, agreed: number | undefined): EntryBody[] | Refusal {
  if (isRefusal(move)) return move;
  const seq = move.undoes ?? move.redoes ?? -1;
  const target = undoable(game, game.timeline.steps[seq]);
  if (agreed !== undefined && agreed !== target?.seq) return STALE;
  if (agreed === undefined && move.track === 'rules' && seq < game.phonesUntil) return ASK_PHONES;
  if (agreed === undefined && move.undoes !== undefined && target?.reveals) return ASK_FIRST;
  return afterLaterSecrets(game.timeline, move);
}

export function connectRoom(game: OpenGame): RoomConnection {
  const { frame, send, history } = connect(game, 'room');
  return {
    frame,
    send,
    history,
    undo: (track, agreed) => game.commit(() => turnBack(game, undoMove(game.timeline, track), agreed)),
    redo: (track, agreed) => game.commit(() => turnBack(game, redoMove(game.timeline, track), agreed)),
    note: (note) => game.note(note),
    viewOf: async (player) => game.rules.view(game.timeline.state, { player }),
    frameAt: async (seq) => replayFrame(game, seq),
  };
}
