import { useSignal } from '@preact/signals';
import { Archive, ShieldAlert, ShieldCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { storageIsPromised } from '../../platform/persistence';
import { fileName, sendFile } from '../../platform/share';
import { backUpEverything } from '../../table/backup';
import { preference } from '../../table/device';
import { Button } from '../../ui/button';
import { confirmDone } from '../../ui/notices';
import { guardTaps } from '../../ui/tap-guard';
import { GAMES } from '../covers';
import { ago, dayOf } from '../when';

const lastBackup = preference<number | undefined>('last-backup', undefined);

async function backUp(): Promise<void> {
  const texts = await backUpEverything(GAMES.map(({ id }) => id));
  for (const [index, text] of texts.entries()) {
    const name = fileName(`backup ${dayOf(Date.now())} ${texts.length > 1 ? `part ${index + 1}` : ''}`, 'json');
    if (!(await sendFile({ name, type: 'application/json', text }))) return;
  }
  lastBackup.value = Date.now();
  confirmDone('Backed up. Import restores it. The file holds the secrets of any game that is still running.');
}

export function BackUpButton(): VNode {
  return (
    <Button kind="main" icon={Archive} onPress={() => guardTaps(backUp())}>
      Back up everything
    </Button>
  );
}

/** How safe the games are: the browser's promise, and the last backup. */
export function Safekeeping(): VNode {
  const promised = useSignal<boolean | undefined>(undefined);
  useEffect(() => {
    void storageIsPromised().then((answer) => {
      promised.value = answer;
    });
  }, [promised]);
  return (
    <div class="safekeeping">
      {promised.value === true && (
        <p>
          <ShieldCheck class="good" /> The browser has promised to keep these games.
        </p>
      )}
      {promised.value === false && (
        <p>
          <ShieldAlert class="harm" /> The browser has not promised to keep these games. Installing helps.
        </p>
      )}
      <p class="muted">
        {lastBackup.value ? `Last backup: ${ago(lastBackup.value)}.` : 'No backup has been made here yet.'}
      </p>
    </div>
  );
}
