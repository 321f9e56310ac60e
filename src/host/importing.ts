import { isRefusal, type Refusal, refuse, required } from '../engine/game';
import { msg, sentences } from '../engine/message';
import type { Pack } from '../engine/pack';
import { readFile } from '../storage/read-file';
import type { Save } from '../storage/save-file';
import { copyOf } from './copies';
import { examine, type Incoming, type KitFinder, readablePart } from './examine';
import { examinePack, type Likeness, likenessTo } from './incoming-packs';
import { type ImportedGame, placeGames } from './placing';
import { type ImportedBackup, type RestoreOptions, restoreBackup } from './restore-backup';
import { save } from './saver';

export interface RefusedImport extends Refusal {
  /** The readable beginning of a damaged log, on offer as a copy. */
  beginning?: { entries: number; keep(): Promise<ImportedGame> };
  /** Takes in a game that is refused only for its size, since release 0.1.0 could store and export one. */
  anyway?(): Promise<ImportResult>;
}

/** A pack is only checked. `addPack` adds it, once it has been looked at. */
export interface PackOnOffer {
  pack: Pack;
  isAlike: Likeness;
}

export type ImportResult = ImportedGame | PackOnOffer | ImportedBackup | RefusedImport;

async function admit(game: Incoming): Promise<ImportedGame> {
  try {
    return required((await placeGames([game], 'save'))[0], 'a game');
  } catch {
    // With storage out of reach, a fresh id is the one way to be sure of overwriting nothing.
    const log = copyOf(game);
    await save(log);
    return { id: log.row.id, arrival: 'new' };
  }
}

function withBeginning({ refused, reason }: Refusal, game: Incoming | Refusal | undefined): RefusedImport {
  if (!game || isRefusal(game)) return { refused, reason };
  return { refused, reason, beginning: { entries: game.readable, keep: () => admit(readablePart(game)) } };
}

async function importSave(file: Save, kitOf: KitFinder): Promise<ImportedGame | RefusedImport> {
  const game = await examine(file, kitOf);
  const storable = !isRefusal(game) && game.problem?.kind !== 'damaged';
  if (storable) return admit(game);
  const cause = isRefusal(game) ? game.reason : game.problem?.message;
  return withBeginning(refuse('damaged', sentences(msg('That file cannot be opened.'), cause)), game);
}

/** Takes in a save or a backup, or offers a pack. It never overwrites a game, and a refusal changes nothing. */
export async function importText(
  text: string,
  kitOf: KitFinder,
  options: RestoreOptions & { mostGameBytes?: number } = {},
): Promise<ImportResult> {
  const contents = readFile(text, options.mostGameBytes);
  if ('save' in contents) return importSave(contents.save, kitOf);
  if ('pack' in contents) {
    const pack = await examinePack(contents.pack, kitOf);
    return isRefusal(pack) ? pack : { pack, isAlike: await likenessTo(pack, kitOf) };
  }
  if (!isRefusal(contents)) return restoreBackup(contents.backup, kitOf, options);
  if (contents.refused === 'large-game') {
    const anyway = (): Promise<ImportResult> => importText(text, kitOf, { mostGameBytes: Number.POSITIVE_INFINITY });
    return { refused: contents.refused, reason: contents.reason, anyway };
  }
  return withBeginning(contents, contents.beginning && (await examine(contents.beginning, kitOf)));
}
