import type { Entry } from '../engine/entry';
import { type Game, type Refusal, refuse } from '../engine/game';
import { msg } from '../engine/message';
import type { Timeline } from '../engine/timeline';
import { rowOf } from '../storage/game-row';
import { connectRoom } from './connect';
import { keepDeadlines } from './deadlines';
import { OpenGame } from './open-game';
import type { TabletConnection } from './tablet-connection';

const NOT_KEPT = refuse('lesson', msg('A lesson is only for practice, and is never saved.'));

/** Hosts a lesson, or a game of the lab's, in memory alone. Nothing can be copied out of it. */
export function hostInMemory(
  name: string,
  rules: Game,
  { entries, timeline }: { entries: Entry[]; timeline: Timeline },
): { game: OpenGame; connection: TabletConnection } {
  const game = OpenGame.inMemory(rules, { row: rowOf(name, rules, entries, timeline), entries }, timeline);
  const stopDeadlines = keepDeadlines(game);
  const noCopy = async (): Promise<Refusal> => NOT_KEPT;
  const noRecord = (): Promise<never> => Promise.reject(new Error('This game keeps no record.'));
  const connection = {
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
  };
  return { game, connection };
}
