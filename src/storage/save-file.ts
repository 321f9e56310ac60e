import { FORMAT_VERSION } from '../engine/entry';
import { LIMITS } from '../engine/limits';

export const SAVE_FORMAT = 'go-bag';
export const BACKUP_FORMAT = 'go-bag-backup';

export interface Save {
  game: string;
  entries: readonly unknown[];
}

export interface Backup {
  saves: Save[];
  /** By game id. */
  keepsakes: Record<string, unknown[]>;
}

/** One entry a line, so that a person can read the file, and a cut-off one keeps its beginning. */
export function saveText({ game, entries }: Save): string {
  const lines = entries.map((entry) => JSON.stringify(entry)).join(',\n');
  return `{"format":"${SAVE_FORMAT}","version":${FORMAT_VERSION},"game":${JSON.stringify(game)},"entries":[\n${lines}\n]}\n`;
}

/** One file, unless it would be too large to import: then as many as it takes, each a backup by itself. */
export function backupTexts({ saves, keepsakes }: Backup, mostBytes: number = LIMITS.fileBytes): string[] {
  const head = `{"format":"${BACKUP_FORMAT}","version":${FORMAT_VERSION},"keepsakes":${JSON.stringify(keepsakes)},"games":[\n`;
  const bytesOf = (text: string): number => new Blob([text]).size + ']}\n'.length;
  let part = { games: [] as string[], bytes: bytesOf(head) };
  const parts = [part];
  for (const game of saves.map(saveText)) {
    const bytes = bytesOf(game);
    if (part.games.length && part.bytes + bytes > mostBytes) {
      part = { games: [], bytes: bytesOf(head) };
      parts.push(part);
    }
    part.games.push(game);
    part.bytes += bytes;
  }
  return parts.map(({ games }) => `${head}${games.join(',')}]}\n`);
}
