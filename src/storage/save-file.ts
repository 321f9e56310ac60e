import { FORMAT_VERSION } from '../engine/entry';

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

export function backupText({ saves, keepsakes }: Backup): string {
  const games = saves.map(saveText).join(',');
  return `{"format":"${BACKUP_FORMAT}","version":${FORMAT_VERSION},"keepsakes":${JSON.stringify(keepsakes)},"games":[\n${games}]}\n`;
}
