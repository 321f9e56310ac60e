import { Copy, Download, EyeOff, Share } from 'lucide-preact';
import type { VNode } from 'preact';
import { required } from '../../engine/game';
import { copyText, download, fileName, type OutgoingFile, sendFile } from '../../platform/share';
import { saveText } from '../../storage/save-file';
import { findLog } from '../../table/open-game';
import type { GameLog } from '../../table/saver';
import { Button } from '../../ui/button';
import { confirmDone, tell } from '../../ui/notices';

function fileOf({ row, entries }: GameLog): OutgoingFile {
  return { name: fileName(row.title, 'json'), type: 'application/json', text: saveText({ game: row.game, entries }) };
}

/** Every save holds the seed, so even a game without secrets gives away its luck. */
function warningFor({ row }: GameLog): string {
  if (row.finished) return '';
  return `This game is still running: the file holds ${row.holdsSecrets ? 'its secrets, and ' : ''}the secret seed of all its luck.`;
}

export async function exportLog(log: GameLog): Promise<void> {
  const file = fileOf(log);
  if (await sendFile(file)) confirmDone(`Exported as ${file.name}. ${warningFor(log)}`);
}

/** The three ways out for a game: the share sheet, a download, and the clipboard. */
export function ExportWays({ log }: { log: GameLog }): VNode {
  const copy = async (): Promise<void> => {
    if (await copyText(fileOf(log).text)) confirmDone('Copied. On the other device, choose “Paste a game”.');
    else tell('This browser would not copy the text. Use Export instead.');
  };
  return (
    <div class="stack">
      <div class="tiles">
        <Button icon={Share} onPress={() => exportLog(log)}>
          Export
        </Button>
        {'share' in navigator && (
          <Button icon={Download} onPress={() => download(fileOf(log))}>
            Download
          </Button>
        )}
        <Button icon={Copy} onPress={copy}>
          Copy as text
        </Button>
      </div>
      {!log.row.finished && (
        <small class="muted">
          <EyeOff /> {warningFor(log)}
        </small>
      )}
    </div>
  );
}

/** Exports a log as it is stored, even one that cannot be opened. */
export function ExportStored({ id }: { id: string }): VNode {
  return (
    <Button big icon={Share} onPress={async () => exportLog(required(await findLog(id), 'a game'))}>
      Export
    </Button>
  );
}
