import type { Cue, Game, Reveal, Typed, Viewer } from './game';
import { isSamePhrase, msg, type Phrase } from './message';
import { describeNote } from './notes';
import { isInOn } from './secrets';
import { type FoldedEntry, reachesState } from './timeline';

export const LAST_STEP = msg(/* Follows “Undo”, “Redo” or “Took back”. */ 'the last step');

/** One tap, in plain sentences. */
export interface HistoryItem {
  /** The entry's number for this viewer. */
  seq: number;
  at: number;
  chapter: Phrase;
  lines: Phrase[];
  undone: boolean;
}

export interface Chapter<Item> {
  title: Phrase;
  moments: Item[];
}

function knowsOf<State, Event extends Typed>(game: Game<State, Typed, Event>, event: Event, viewer: Viewer): boolean {
  return isInOn(game.ruleOf(event).secretTo?.(event), viewer);
}

/** Reads each event of a step that the viewer knows of, against the state just before that event. */
function* readEvents<State, Event extends Typed, Reading>(
  game: Game<State, Typed, Event>,
  { entry, before }: FoldedEntry<State, Event>,
  viewer: Viewer,
  read: (event: Event, before: State) => Reading | undefined,
): Generator<Reading> {
  let state = before;
  for (const [index, event] of entry.events.entries()) {
    const reading = knowsOf(game, event, viewer) && read(event, state);
    if (reading) yield reading;
    if (reachesState(game, entry.track) && index < entry.events.length - 1) state = game.evolve(state, event);
  }
}

export function linesOf<State, Event extends Typed>(
  game: Game<State, Typed, Event>,
  step: FoldedEntry<State, Event>,
  viewer: Viewer,
): Phrase[] {
  if (step.entry.track === 'notes') return step.entry.events.flatMap((event) => describeNote(event) ?? []);
  if (!reachesState(game, step.entry.track)) return [];
  return [...readEvents(game, step, viewer, (event, before) => game.ruleOf(event).line?.(event, before, viewer))];
}

export function labelOf<State, Event extends Typed>(
  game: Game<State, Typed, Event>,
  step: FoldedEntry<State, Event>,
  viewer: Viewer = 'room',
): Phrase {
  const [label] = readEvents(game, step, viewer, (event, before) => game.ruleOf(event).label?.(event, before));
  return label ?? LAST_STEP;
}

export function revealOf<State, Event extends Typed>(
  game: Game<State, Typed, Event>,
  step: FoldedEntry<State, Event>,
): Reveal | undefined {
  const [reveal] = readEvents(game, step, 'room', (event, before) => {
    const { reveals } = game.ruleOf(event);
    return typeof reveals === 'function' ? reveals(event, before) : reveals;
  });
  return reveal;
}

export function cuesOf<State, Event extends Typed>(
  game: Game<State, Typed, Event>,
  { entry: { track, events }, before, after }: FoldedEntry<State, Event>,
  viewer: Viewer,
): Cue[] {
  if (!reachesState(game, track)) return [];
  return events
    .filter((event) => knowsOf(game, event, viewer))
    .flatMap((event) => game.ruleOf(event).cue?.(event, { before, after, events }, viewer) ?? []);
}

/** Steps that were taken back stay in, marked, so that nobody rolls or looks unseen. */
export function historyOf<State, Event extends Typed>(
  game: Game<State, Typed, Event>,
  steps: readonly FoldedEntry<State, Event>[],
  viewer: Viewer,
): HistoryItem[] {
  let unknown = 0;
  return steps.flatMap((step) => {
    if (!isInOn(step.secretTo, viewer)) unknown++;
    const lines = linesOf(game, step, viewer);
    const { at } = step.entry;
    const seq = step.entry.seq - unknown;
    return lines.length
      ? [{ seq, at, lines, chapter: game.chapter(step.after, step.before), undone: step.undone || step.lapsed }]
      : [];
  });
}

export function inChapters<Item extends { chapter: Phrase }>(moments: readonly Item[]): Chapter<Item>[] {
  const chapters: Chapter<Item>[] = [];
  for (const moment of moments) {
    const current = chapters.at(-1);
    if (current && isSamePhrase(current.title, moment.chapter)) current.moments.push(moment);
    else chapters.push({ title: moment.chapter, moments: [moment] });
  }
  return chapters;
}
