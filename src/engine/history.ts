import type { Game, Typed, Viewer } from './game';
import { describeNote } from './notes';
import type { Step } from './timeline';

/** One tap, in plain sentences. */
export interface Moment {
  seq: number;
  at: number;
  chapter: string;
  lines: string[];
  undone: boolean;
}

export interface Chapter {
  title: string;
  moments: Moment[];
}

/** Reads each event of a step against the state just before that event. */
function* readEvents<State, Event extends Typed>(
  game: Game<State, Typed, Event>,
  { entry, before }: Step<State, Event>,
  read: (event: Event, before: State) => string | undefined,
): Generator<string> {
  let state = before;
  for (const [index, event] of entry.events.entries()) {
    const words = read(event, state);
    if (words) yield words;
    if (entry.track !== 'map' && index < entry.events.length - 1) state = game.evolve(state, event);
  }
}

export function linesOf<State, Event extends Typed>(
  game: Game<State, Typed, Event>,
  step: Step<State, Event>,
  viewer: Viewer,
): string[] {
  if (step.entry.track === 'map') return [];
  if (step.entry.track === 'notes') return step.entry.events.flatMap((event) => describeNote(event) ?? []);
  return [...readEvents(game, step, (event, before) => game.describe(event, before, viewer))];
}

export function labelOf<State, Event extends Typed>(game: Game<State, Typed, Event>, step: Step<State, Event>): string {
  const [label] = readEvents(game, step, (event, before) => game.label(event, before));
  return label ?? 'the last step';
}

/** Steps that were taken back stay in, marked, so that nobody rolls or looks unseen. */
export function historyOf<State, Event extends Typed>(
  game: Game<State, Typed, Event>,
  steps: readonly Step<State, Event>[],
  viewer: Viewer,
): Moment[] {
  return steps.flatMap((step) => {
    const lines = linesOf(game, step, viewer);
    const { seq, at } = step.entry;
    return lines.length
      ? [{ seq, at, lines, chapter: game.chapter(step.after, step.before), undone: step.undone || step.lapsed }]
      : [];
  });
}

export function inChapters(moments: readonly Moment[]): Chapter[] {
  const chapters: Chapter[] = [];
  for (const moment of moments) {
    const current = chapters.at(-1);
    if (current?.title === moment.chapter) current.moments.push(moment);
    else chapters.push({ title: moment.chapter, moments: [moment] });
  }
  return chapters;
}
