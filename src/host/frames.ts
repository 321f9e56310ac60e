import type { Frame, SeparateTrack, Undoable, UndoState } from '../engine/connection';
import type { Entry } from '../engine/entry';
import { required, type Viewer } from '../engine/game';
import { cuesOf, LAST_STEP, labelOf, linesOf, revealOf } from '../engine/history';
import { msg } from '../engine/message';
import { entryNumbered, isInOn, numberFor, turnFor } from '../engine/secrets';
import { type FoldedEntry, separateTracks, type Timeline } from '../engine/timeline';
import type { OpenGame } from './open-game';

const TAKEN_BACK_KEPT = 5;

/** Undo is the way out of a broken game, so even its label must not throw. */
export function undoable(
  { rules, timeline }: OpenGame,
  step: FoldedEntry | undefined,
  viewer: Viewer = 'room',
): Undoable | undefined {
  if (!step) return undefined;
  const seq = numberFor(timeline, step.entry.seq, viewer);
  try {
    return { seq, label: labelOf(rules, step, viewer), reveals: revealOf(rules, step) };
  } catch {
    return { seq, label: LAST_STEP };
  }
}

function undoState(game: OpenGame, track: string): UndoState {
  return { undo: undoable(game, game.timeline.toUndo(track)), redo: undoable(game, game.timeline.toRedo(track)) };
}

function takenBack(game: OpenGame, viewer: Viewer): Frame['takenBack'] {
  const { timeline } = game;
  return timeline.secrets
    .filter(({ entry, secretTo }) => entry.undoes !== undefined && isInOn(secretTo, viewer))
    .slice(-TAKEN_BACK_KEPT)
    .map(({ entry }) => ({
      seq: numberFor(timeline, entry.seq, viewer),
      label: undoable(game, timeline.steps[entry.undoes ?? -1], viewer)?.label ?? LAST_STEP,
    }));
}

function readOnly({ problem, held }: OpenGame): Frame['readOnly'] {
  if (problem) return { why: problem.kind, message: problem.message };
  return held ? undefined : { why: 'elsewhere' };
}

function newsOf(game: OpenGame, live: Entry | undefined, viewer: Viewer): Pick<Frame, 'lines' | 'cues'> {
  const { rules, timeline } = game;
  const step = live && timeline.steps[live.seq];
  if (!step || !isInOn(step.secretTo, viewer)) return { lines: [], cues: [] };
  const target = undoable(game, timeline.steps[live.undoes ?? live.redoes ?? -1], viewer);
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

/** Whether a frame tells its viewer nothing that the last one did not. */
export function isRepeat(frame: Frame, last: Frame): boolean {
  if (frame.turn !== last.turn || frame.lines.length || frame.cues.length) return false;
  if (Object.keys(frame.tracks).some((name) => frame.tracks[name] !== last.tracks[name])) return false;
  const lasting = ({ seq, lines, cues, overdue, tracks, ...rest }: Frame): string => JSON.stringify(rest);
  return lasting(frame) === lasting(last);
}

/** Makes one viewer's frames, each of the game as it then stands. */
export function framesFor(game: OpenGame, viewer: Viewer): (seq: number, live?: Entry) => Frame {
  const isPlayer = typeof viewer === 'object';
  const viewOf = remembering((state: unknown) => game.rules.view(state, viewer));
  const tracks = (isPlayer ? [] : separateTracks(game.rules)).map((name) => ({
    name,
    at: remembering((_newest: FoldedEntry | undefined) => ({
      marks: game.timeline.standing(name).flatMap(({ entry }) => entry.events),
      ...undoState(game, name),
    })),
  }));
  return (seq, live) => {
    const { timeline, log } = game;
    const frame: Frame = {
      seq,
      turn: turnFor(timeline, viewer),
      tabletTurn: turnFor(timeline, viewer, game.phoneMoves),
      title: log.row.title,
      finished: log.row.finished,
      notes: timeline.notes,
      tracks: Object.fromEntries(tracks.map(({ name, at }) => [name, at(timeline.steps[timeline.lastSeq(name)])])),
      readOnly: readOnly(game),
      overdue: live && game.overdue === live.seq,
      lines: [],
      cues: [],
      ...(isPlayer ? { takenBack: takenBack(game, viewer) } : undoState(game, 'rules')),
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

/** The entry that the room's history gives this number. */
export function replayedEntry(game: OpenGame, seq: number): FoldedEntry {
  return required(entryNumbered(game.timeline, seq, replayViewer(game)), 'an entry');
}

/** What replay shows of a separate track at `seq`. It has no moments of its own, so the last move shows what followed it too. */
export function standingAt(timeline: Timeline, track: string, seq: number): Entry[] {
  const movedOn = (timeline.toUndo('rules')?.entry.seq ?? 0) > seq;
  return timeline.standing(track).flatMap(({ entry }) => (movedOn && entry.seq >= seq ? [] : entry));
}

export function replayFrame(game: OpenGame, seq: number): Frame {
  const { rules, timeline, log } = game;
  const { entry, after } = replayedEntry(game, seq);
  const marksAt = (name: string): SeparateTrack['marks'] =>
    standingAt(timeline, name, entry.seq).flatMap(({ events }) => events);
  return {
    seq,
    turn: seq,
    tabletTurn: seq,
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
