import { isRefusal, required } from '../engine/game';
import type { HeadlessKit } from '../engine/kit';
import { type Lesson, placeIn, playedTo } from '../engine/lesson';
import { decideMove } from '../engine/moves';
import { hostInMemory } from './in-memory';
import type { TabletConnection } from './tablet-connection';

export interface HostedLesson {
  id: string;
  connection: TabletConnection;
  /** Whether the commands of this step would, as the table stands now, lead on to a later one. */
  leadsOn(place: number): boolean;
}

/** Hosts a lesson from the step at `place`, in memory alone. Nothing can be copied out of it. */
export function hostLesson(name: string, { rules }: HeadlessKit, lesson: Lesson, place: number): HostedLesson {
  const { game, connection } = hostInMemory(name, rules, playedTo(rules, lesson, place, Date.now()));
  return {
    id: game.id,
    connection,
    leadsOn(from) {
      const { commands } = required(lesson.steps[from], 'a step');
      const move = decideMove(rules, game.timeline, commands, { seed: lesson.seed, now: Date.now() }, 'room');
      if (isRefusal(move)) return false;
      const after = move.events.reduce((state, event) => rules.evolve(state, event), game.timeline.state);
      return placeIn(lesson, rules.view(after, 'room')) > from;
    },
  };
}
