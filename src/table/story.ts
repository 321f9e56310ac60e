import type { Game, Typed } from '../engine/game';
import type { Timeline } from '../engine/timeline';
import type { Story } from './kit';

/** What stands of a finished game, with nothing hidden. */
export function storyOf(rules: Game, timeline: Timeline): Story<Typed, unknown> {
  const played = [...timeline.steps.slice(0, 1), ...timeline.standing('rules')];
  return {
    beats: played.map(({ entry, after }) => ({ at: entry.at, events: entry.events, view: rules.view(after, 'all') })),
    ending: rules.view(timeline.state, 'all'),
    map: timeline.standing('map').flatMap((step) => step.entry.events),
  };
}
