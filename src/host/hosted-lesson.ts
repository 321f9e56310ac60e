import { isRefusal, type Refusal, refuse, required } from '../engine/game';
import type { HeadlessKit } from '../engine/kit';
import { type Lesson, placeIn, playedTo } from '../engine/lesson';
import { msg } from '../engine/message';
import { decideMove } from '../engine/moves';
import { rowOf } from '../storage/game-row';
import { connectRoom } from './connect';
import { keepDeadlines } from './deadlines';
import { OpenGame } from './open-game';
import type { TabletConnection } from './tablet-connection';

const NOT_KEPT = refuse('lesson', msg('A lesson is only for practice, and is never saved.'));

export interface HostedLesson {
  id: string;
  connection: TabletConnection;
  /** Whether the commands of this step would, as the table stands now, lead on to a later one. */
  leadsOn(place: number): boolean;
}

/** Hosts a lesson from the step at `place`, in memory alone. Nothing can be copied out of it. */
export function hostLesson(name: string, { rules }: HeadlessKit, lesson: Lesson, place: number): HostedLesson {
  const { entries, timeline } = playedTo(rules, lesson, place, Date.now());
  const game = OpenGame.inMemory(rules, { row: rowOf(name, rules, entries, timeline), entries });
  const stopDeadlines = keepDeadlines(game);
  const noCopy = async (): Promise<Refusal> => NOT_KEPT;
  const noRecord = (): Promise<never> => Promise.reject(new Error('A lesson keeps no record.'));
  return {
    id: game.id,
    connection: {
      ...connectRoom(game),
      log: noRecord,
      story: noRecord,
      remarks: noRecord,
      branch: noCopy,
      playAgain: noCopy,
      copyReadable: noCopy,
      takeOver: () => game.takeOver(),
      close() {
        stopDeadlines();
        return game.close();
      },
    },
    leadsOn(from) {
      const { commands } = required(lesson.steps[from], 'a step');
      const move = decideMove(rules, game.timeline, commands, { seed: lesson.seed, now: Date.now() }, 'room');
      if (isRefusal(move)) return false;
      const after = move.events.reduce((state, event) => rules.evolve(state, event), game.timeline.state);
      return placeIn(lesson, rules.view(after, 'room')) > from;
    },
  };
}
