import type { Game, Typed, Viewer } from './game';
import { linesOf } from './history';
import type { Phrase } from './message';
import { type FoldedEntry, separateTracks, type Timeline } from './timeline';

/** One step of a game. In a `Story`, nothing is hidden. */
export interface StoryBeat<Event = Typed, View = unknown> {
  at: number;
  chapter: Phrase;
  lines: Phrase[];
  events: Event[];
  /** The table after this step. */
  view: View;
  /** What followed it on the lasting tracks, and still holds. */
  asides: { lines: Phrase[]; events: Event[] }[];
}

/** What stands of a finished game: all that a chronicle is made from. */
export interface Story<Event = Typed, View = unknown> {
  beats: StoryBeat<Event, View>[];
  ending: View;
  /** What stands on each separate track, such as a map. */
  tracks: Record<string, Event[]>;
}

/** The opening, and each move after it that has not been taken back. */
export function standingPlay<State, Event extends Typed>(
  timeline: Timeline<State, Event>,
): FoldedEntry<State, Event>[] {
  return [...timeline.steps.slice(0, 1), ...timeline.standing('rules')];
}

export function beatOf<State, Event extends Typed, View>(
  rules: Game<State, Typed, Event, View>,
  step: FoldedEntry<State, Event>,
  viewer: Viewer,
): StoryBeat<Event, View> {
  return {
    at: step.entry.at,
    chapter: rules.chapter(step.after, step.before),
    lines: linesOf(rules, step, viewer),
    events: step.entry.events,
    view: rules.view(step.after, viewer),
    asides: [],
  };
}

export function storyOf<State, Event extends Typed, View>(
  rules: Game<State, Typed, Event, View>,
  timeline: Timeline<State, Event>,
): Story<Event, View> {
  const eventsOn = (track: string): Event[] => timeline.standing(track).flatMap((step) => step.entry.events);
  const steps = standingPlay(timeline);
  return {
    beats: steps.map((step, at) => ({
      ...beatOf(rules, step, 'all'),
      asides: timeline.steps
        .slice(step.entry.seq + 1, steps[at + 1]?.entry.seq)
        .filter(({ entry, lapsed }) => rules.tracks?.[entry.track] === 'lasting' && !lapsed)
        .map((aside) => ({ lines: linesOf(rules, aside, 'all'), events: aside.entry.events })),
    })),
    ending: rules.view(timeline.state, 'all'),
    tracks: Object.fromEntries(separateTracks(rules).map((track) => [track, eventsOn(track)])),
  };
}
