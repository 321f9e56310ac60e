import type { Game, Typed } from './game';
import { linesOf } from './history';
import type { Phrase } from './message';
import { separateTracks, type Timeline } from './timeline';

/** One step of a finished game, with nothing hidden. */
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

export function storyOf<State, Event extends Typed, View>(
  rules: Game<State, Typed, Event, View>,
  timeline: Timeline<State, Event>,
): Story<Event, View> {
  const eventsOn = (track: string): Event[] => timeline.standing(track).flatMap((step) => step.entry.events);
  const steps = [...timeline.steps.slice(0, 1), ...timeline.standing('rules')];
  return {
    beats: steps.map((step, at) => ({
      at: step.entry.at,
      chapter: rules.chapter(step.after, step.before),
      lines: linesOf(rules, step, 'all'),
      events: step.entry.events,
      view: rules.view(step.after, 'all'),
      asides: timeline.steps
        .slice(step.entry.seq + 1, steps[at + 1]?.entry.seq)
        .filter(({ entry, lapsed }) => rules.tracks?.[entry.track] === 'lasting' && !lapsed)
        .map((aside) => ({ lines: linesOf(rules, aside, 'all'), events: aside.entry.events })),
    })),
    ending: rules.view(timeline.state, 'all'),
    tracks: Object.fromEntries(separateTracks(rules).map((track) => [track, eventsOn(track)])),
  };
}
