import type { RoomConnection } from '../engine/connection';
import { required } from '../engine/game';
import type { HeadlessKit } from '../engine/kit';
import { type Remarks, remarksOf } from '../engine/playtest';
import { type Story, storyOf } from '../engine/story';
import { connectRoom } from './connect';
import { copyNamed } from './copies';
import { keepDeadlines } from './deadlines';
import { replayedEntry } from './frames';
import { branch, type Created, copyUpTo, playAgain } from './new-game';
import type { OpenGame } from './open-game';
import { protect } from './recovery';
import type { GameLog } from './saver';

/** The room's connection, with what the app's own menu does to a game as a whole. */
export interface TabletConnection extends RoomConnection {
  /** For an export, and for nothing else: it holds every secret. */
  log(): Promise<GameLog>;
  /** Only a finished game has one. */
  story(): Promise<Story>;
  remarks(): Promise<Remarks>;
  branch(seq: number): Created;
  /** With `names`, for a new table. */
  playAgain(names?: string[]): Created;
  /** A new game from as much of this one as can be read. */
  copyReadable(): Created;
  /** Takes the game from whichever tab has it. */
  takeOver(): Promise<void>;
  close(): Promise<void>;
}

/** Hosts a game until the connection is closed. */
export function connectTablet(game: OpenGame, kit: HeadlessKit): TabletConnection {
  const room = connectRoom(game);
  const stopDeadlines = keepDeadlines(game);
  const unprotect = protect(game);
  return {
    ...room,
    log: async () => game.log,
    story: async () => storyOf(game.rules, required(game.log.row.finished ? game.timeline : undefined, 'an ending')),
    remarks: async () => remarksOf(kit, game.timeline),
    branch: (seq) => branch(game, kit, replayedEntry(game, seq).entry.seq),
    playAgain: (names) => playAgain(game, kit, names),
    copyReadable: () =>
      copyUpTo(game, kit, game.timeline.steps.length - 1, [copyNamed('recovered', game.log.row.title)]),
    takeOver: () => game.takeOver(),
    async close() {
      stopDeadlines();
      await game.close();
      unprotect();
    },
  };
}
