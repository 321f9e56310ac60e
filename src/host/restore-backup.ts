import * as v from 'valibot';
import { isRefusal } from '../engine/game';
import type { CustomItem } from '../engine/kit';
import { type Message, msg, sentences } from '../engine/message';
import { storageTrouble } from '../storage/database';
import type { BackupContents } from '../storage/read-file';
import { readSave } from '../storage/read-save';
import { changeCustomContent } from './custom-content';
import { examine, type Incoming, type KitFinder, readablePart } from './examine';
import { canonical, type ImportedGame, placeGames } from './placing';

/** What a restore did. It counts only what storage has taken. */
export interface ImportedBackup {
  games: ImportedGame[];
  cardsAdded: number;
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

/** The items that are not here yet. They are compared without their ids, which an earlier restore may have changed. */
function lacking(here: CustomItem[], incoming: CustomItem[]): CustomItem[] {
  const contentOf = (item: CustomItem): string => canonical({ ...item, id: undefined });
  const unmatched = new Map<string, number>();
  for (const content of here.map(contentOf)) unmatched.set(content, (unmatched.get(content) ?? 0) + 1);
  return incoming.filter((item) => {
    const left = unmatched.get(contentOf(item)) ?? 0;
    unmatched.set(contentOf(item), left - 1);
    return left <= 0;
  });
}

async function restoreCustomContent(backup: BackupContents, kitOf: KitFinder, report: ImportedBackup): Promise<void> {
  for (const [game, items] of Object.entries(backup.customContent)) {
    const schema = (await kitOf(game))?.customItem;
    const sound = items.flatMap((item) => {
      const result = schema && v.safeParse(schema, item, { abortEarly: true });
      return result?.success ? [result.output] : [];
    });
    if (sound.length < items.length)
      report.problems.push(msg('Some of the group’s own cards for “{game}” cannot be read.', { game }));
    if (!sound.length) continue;
    let added: CustomItem[] = [];
    const trouble = await changeCustomContent(game, (here) => {
      added = lacking(here, sound);
      return [...here, ...added];
    });
    if (trouble)
      report.problems.push(
        msg(
          /* {cause} is a clause, such as “this device has no room left”. */ 'The group’s own cards were not restored: {cause}.',
          { cause: trouble },
        ),
      );
    else report.cardsAdded += added.length;
  }
}

/** Adds whatever the device lacks. A damaged game, or a disk that fills up, does not undo what came before it. */
export async function restoreBackup(
  backup: BackupContents,
  kitOf: KitFinder,
  { onProgress, signal }: RestoreOptions,
): Promise<ImportedBackup> {
  const report: ImportedBackup = { games: [], cardsAdded: 0, problems: [...backup.problems] };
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
    await restoreCustomContent(backup, kitOf, report);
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
