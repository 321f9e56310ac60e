import { FORMAT_VERSION } from '../engine/entry';
import { LIMITS } from '../engine/limits';
import type { Pack } from '../engine/pack';

export const SAVE_FORMAT = 'go-bag';
export const BACKUP_FORMAT = 'go-bag-backup';

export interface Save {
  game: string;
  entries: readonly unknown[];
}

export interface Backup {
  saves: Save[];
  /** Own cards that are in no pack, by game id. */
  keepsakes: Record<string, unknown[]>;
  packs?: (Pack & { ownCards?: boolean })[];
}

/** One entry a line, so that a person can read the file, and a cut-off one keeps its beginning. */
export function saveText({ game, entries }: Save): string {
  const lines = entries.map((entry) => JSON.stringify(entry)).join(',\n');
  return `{"format":"${SAVE_FORMAT}","version":${FORMAT_VERSION},"game":${JSON.stringify(game)},"entries":[\n${lines}\n]}\n`;
}

type Part = Record<'packs' | 'games', string[]>;

/** One file, unless it would be too large to import: then as many as it takes, each a backup by itself. */
export function backupTexts({ saves, keepsakes, packs = [] }: Backup, mostBytes: number = LIMITS.fileBytes): string[] {
  const head = `{"format":"${BACKUP_FORMAT}","version":${FORMAT_VERSION},"keepsakes":${JSON.stringify(keepsakes)},`;
  const textOf = ({ packs, games }: Part): string =>
    `${head}${packs.length ? `"packs":[\n${packs.join(',\n')}\n],` : ''}"games":[\n${games.join(',')}]}\n`;
  const bytesOf = (text: string): number => new Blob([text]).size + ',\n'.length;
  const emptyBytes = bytesOf(textOf({ packs: [''], games: [] }));
  const parts: Part[] = [{ packs: [], games: [] }];
  let bytes = emptyBytes;
  const add = (list: keyof Part, text: string): void => {
    const more = bytesOf(text);
    if (bytes > emptyBytes && bytes + more > mostBytes) {
      parts.push({ packs: [], games: [] });
      bytes = emptyBytes;
    }
    parts.at(-1)?.[list].push(text);
    bytes += more;
  };
  for (const pack of packs) add('packs', JSON.stringify(pack));
  for (const save of saves) add('games', saveText(save));
  return parts.map(textOf);
}
