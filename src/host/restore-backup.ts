import { isRefusal } from '../engine/game';
import { type Message, msg, sentences } from '../engine/message';
import { storageTrouble } from '../storage/database';
import type { BackupContents } from '../storage/read-file';
import { readSave } from '../storage/read-save';
import { examine, type Incoming, type KitFinder, readablePart } from './examine';
import { type ImportedGame, placeGames } from './placing';
import { type RestoredPacks, restorePacksAndCards } from './restore-packs';

/** What a restore did. It counts only what storage has taken. */
export interface ImportedBackup extends RestoredPacks {
  games: ImportedGame[];
  /** What could not be taken in whole, a sentence each. */
  problems: Message[];
}

export interface RestoreOptions {
  onProgress?(done: number, total: number): void;
  /** Ends the restore after the games that are being stored. */
  signal?: AbortSignal;
}

/** Games are stored in batches of about this much text, and the page gets its turn between them. */
const BATCH_CHARACTERS = 100_000;

/** As much of one game as can be had, and what is wrong with it. */
async function readGame(
  text: string,
  number: number,
  kitOf: KitFinder,
): Promise<{ game?: Incoming; problem?: Message }> {
  const contents = readSave(text, 'game');
  const damage = isRefusal(contents) ? contents.reason : undefined;
  const save = isRefusal(contents) ? contents.beginning : contents.save;
  const game = save && (await examine(save, kitOf));
  if (!game || isRefusal(game)) {
    const leftOut = msg(/* {number} is its place in a backup. */ 'Game {number} was left out.', { number });
    return { problem: sentences(leftOut, damage ?? game?.reason) };
  }
  const { title } = game.row;
  // Storage files entries by their numbers, so it can take unreadable ones only if those are in order.
  const storable = game.entries.every(
    (entry, at, all) => Number.isSafeInteger(entry?.seq) && entry.seq > (all[at - 1]?.seq ?? -1),
  );
  if (!damage && storable) {
    return {
      game,
      problem: game.problem && sentences(msg('“{title}” opens read-only.', { title }), game.problem.message),
    };
  }
  const partly = msg('Game {number}, “{title}”, was restored only as far as it can be read.', { number, title });
  return { game: readablePart(game), problem: sentences(partly, damage ?? game.problem?.message) };
}

/** Adds whatever the device lacks. A damaged game, or a disk that fills up, does not undo what came before it. */
export async function restoreBackup(
  backup: BackupContents,
  kitOf: KitFinder,
  { onProgress, signal }: RestoreOptions,
): Promise<ImportedBackup> {
  const report: ImportedBackup = { games: [], packs: [], cardsAdded: 0, problems: [...backup.problems] };
  const total = backup.gameTexts.length;
  let done = 0;
  const unfinished = (cause: Message): void =>
    void report.problems.unshift(
      msg(
        /* {cause} is a clause, such as “this device has no room left”. */ 'The restore ended after {done} of {total, plural, other {# games}}: {cause}. Import the file again for the rest.',
        { done, total, cause },
      ),
    );
  try {
    onProgress?.(0, total);
    const { problems, ...restored } = await restorePacksAndCards(backup, kitOf);
    Object.assign(report, restored);
    report.problems.push(...problems);
    while (done < total && !signal?.aborted) {
      const batch = [];
      for (let size = 0; size < BATCH_CHARACTERS && done + batch.length < total; ) {
        const text: string = backup.gameTexts[done + batch.length] as string;
        batch.push(await readGame(text, done + batch.length + 1, kitOf));
        size += text.length;
      }
      report.games.push(
        ...(await placeGames(
          batch.flatMap(({ game }) => game ?? []),
          'backup',
        )),
      );
      report.problems.push(...batch.flatMap(({ problem }) => problem ?? []));
      done += batch.length;
      onProgress?.(done, total);
    }
    if (done < total) unfinished(msg(/* Why a restore ended. Follows a colon. */ 'it was stopped'));
  } catch (error) {
    unfinished(storageTrouble(error));
  }
  return report;
}
