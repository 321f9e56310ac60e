import { signal } from '@preact/signals';
import type { Connection, RoomConnection } from '../engine/connection';
import type { EntryBody } from '../engine/entry';
import { isRefusal, type Refusal, refuse, type Typed, type Viewer } from '../engine/game';
import { historyOf } from '../engine/history';
import { msg } from '../engine/message';
import { decideMove, redoMove, undoMove } from '../engine/moves';
import { framesFor, replayFrame, undoable } from './frames';
import type { OpenGame } from './open-game';

const STALE = refuse('stale', msg('The table had already moved on, so that tap did nothing.'));
const ASK_FIRST = refuse('ask-first', msg('That has been seen, so taking it back needs a second tap.'));
/** A command chosen on a frame that is older than this many is stale. */
const FRAMES_KEPT = 64;

/** Gives a viewer their frames, and takes their commands, for as long as the game is open. */
export function connect(game: OpenGame, viewer: Viewer): Connection {
  const nextFrame = framesFor(game, viewer);
  const frame = signal(nextFrame());
  /** How the game stood at each recent frame. */
  const shown = new Map<number, { state: unknown; entries: number }>();
  /** By track, the place in the log of the last entry that this viewer sent. */
  const sent = new Map<string, number>();
  const remember = (): void => {
    const { seq } = frame.peek();
    shown.set(seq, { state: game.timeline.state, entries: game.timeline.steps.length });
    shown.delete(seq - FRAMES_KEPT);
  };
  remember();
  game.onChange((live) => {
    frame.value = nextFrame(live);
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
    if (then.entries === steps.length) return move;
    const meant = decide(then.state);
    if (isRefusal(meant)) return meant;
    const doubleTap = (sent.get(meant.track) ?? -1) >= then.entries;
    return !doubleTap && JSON.stringify(meant) === JSON.stringify(move) ? move : STALE;
  }

  return {
    frame,
    send: (commands, seen) =>
      game.commit((now) => {
        const move = moveFor(commands, seen, now);
        if (!isRefusal(move) && move.events.length) sent.set(move.track, game.timeline.steps.length);
        return move;
      }),
    history: async () => historyOf(game.rules, game.timeline.steps, game.log.row.finished ? 'all' : viewer),
  };
}

export function connectRoom(game: OpenGame): RoomConnection {
  return {
    ...connect(game, 'room'),
    // The entry is looked at when its turn comes, which after a quick second tap is another.
    undo: (track, agreed) =>
      game.commit(() => {
        const target = undoable(game.rules, game.timeline.toUndo(track));
        const allowed = agreed === undefined ? !target?.reveals : agreed === target?.seq;
        return allowed ? undoMove(game.timeline, track) : agreed === undefined ? ASK_FIRST : STALE;
      }),
    redo: (track) => game.commit(() => redoMove(game.timeline, track)),
    note: (note) => game.note(note),
    viewOf: async (player) => game.rules.view(game.timeline.state, { player }),
    frameAt: async (seq) => replayFrame(game, seq),
  };
}
