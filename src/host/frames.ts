import type { Frame, SeparateTrack, Undoable, UndoState } from '../engine/connection';
import type { Entry } from '../engine/entry';
import { type Game, required, type Viewer } from '../engine/game';
import { cuesOf, LAST_STEP, labelOf, linesOf, revealOf } from '../engine/history';
import { msg } from '../engine/message';
import { type FoldedEntry, separateTracks } from '../engine/timeline';
import { standingAt } from './copies';
import type { OpenGame } from './open-game';

/** Undo is the way out of a broken game, so even its label must not throw. */
export function undoable(rules: Game, step: FoldedEntry | undefined): Undoable | undefined {
  if (!step) return undefined;
  const { seq } = step.entry;
  try {
    return { seq, label: labelOf(rules, step), reveals: revealOf(rules, step) };
  } catch {
    return { seq, label: LAST_STEP };
  }
}

function undoState({ rules, timeline }: OpenGame, track: string): UndoState {
  return { undo: undoable(rules, timeline.toUndo(track)), redo: undoable(rules, timeline.toRedo(track)) };
}

function readOnly({ problem, held }: OpenGame): Frame['readOnly'] {
  if (problem) return { why: problem.kind, message: problem.message };
  return held ? undefined : { why: 'elsewhere' };
}

function newsOf({ rules, timeline }: OpenGame, live: Entry | undefined, viewer: Viewer): Pick<Frame, 'lines' | 'cues'> {
  const step = live && timeline.steps[live.seq];
  if (!step) return { lines: [], cues: [] };
  const target = undoable(rules, timeline.steps[live.undoes ?? live.redoes ?? -1]);
  if (target) {
    const values = { step: target.label };
    return { lines: [live.undoes ? msg('Took back {step}.', values) : msg('Put back {step}.', values)], cues: [] };
  }
  return { lines: linesOf(rules, step, viewer), cues: cuesOf(rules, step, viewer) };
}

/** Gives the last result again for as long as its input is the same, so that screens can tell what has not changed. */
function remembering<Input, Result>(work: (input: Input) => Result): (input: Input) => Result {
  let last: { input: Input; result: Result } | undefined;
  return (input) => {
    if (!last || last.input !== input) last = { input, result: work(input) };
    return last.result;
  };
}

/** Makes one viewer's frames, each of the game as it then stands. */
export function framesFor(game: OpenGame, viewer: Viewer): (live?: Entry) => Frame {
  let seq = 0;
  const viewOf = remembering((state: unknown) => game.rules.view(state, viewer));
  const tracks = separateTracks(game.rules).map((name) => ({
    name,
    at: remembering((_newest: FoldedEntry | undefined) => ({
      marks: game.timeline.standing(name).flatMap(({ entry }) => entry.events),
      ...undoState(game, name),
    })),
  }));
  return (live) => {
    const { timeline, log } = game;
    const frame: Frame = {
      seq: seq++,
      turn: timeline.lastSeq('rules'),
      title: log.row.title,
      finished: log.row.finished,
      notes: timeline.notes,
      tracks: Object.fromEntries(tracks.map(({ name, at }) => [name, at(timeline.steps[timeline.lastSeq(name)])])),
      readOnly: readOnly(game),
      overdue: live && game.overdue === live.seq,
      lines: [],
      cues: [],
      ...undoState(game, 'rules'),
    };
    try {
      return { ...frame, view: viewOf(timeline.state), ...newsOf(game, live, viewer) };
    } catch (error) {
      return { ...frame, fault: error instanceof Error ? error.message : String(error) };
    }
  };
}

/** A running game replays as the room saw it; a finished one with its secrets shown. */
function replayViewer({ log }: OpenGame): Viewer {
  return log.row.finished ? 'all' : 'room';
}

export function replayFrame(game: OpenGame, seq: number): Frame {
  const { rules, timeline, log } = game;
  const { entry, after } = required(timeline.steps[seq], 'an entry');
  const marksAt = (name: string): SeparateTrack['marks'] =>
    standingAt(timeline, name, seq).flatMap(({ events }) => events);
  return {
    seq,
    turn: seq,
    title: log.row.title,
    finished: log.row.finished,
    notes: timeline.notes,
    view: rules.view(after, replayViewer(game)),
    tracks: Object.fromEntries(separateTracks(rules).map((name) => [name, { marks: marksAt(name) }])),
    readOnly: { why: 'replay', at: entry.at },
    lines: [],
    cues: [],
  };
}
