import { useSignal } from '@preact/signals';
import { ShieldAlert, ShieldCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { preference } from '../../client/preference';
import { storageIsPromised } from '../../platform/persistence';
import { t } from '../../ui/translate';
import { ago } from '../../ui/when';

const lastDownloaded = preference<number | undefined>('last-backup', Number.isFinite, undefined);
/** A share or a copy reports success before anything has been kept. */
const lastHandedOver = preference<number | undefined>('last-backup-handed-over', Number.isFinite, undefined);

export function noteBackup(downloaded: boolean): void {
  if (downloaded) lastDownloaded.value = Date.now();
  lastHandedOver.value = downloaded ? undefined : Date.now();
}

function backupWords(): string {
  if (lastHandedOver.value)
    return t(/* {ago} reads like “3 days ago”. */ 'A backup was shared or copied {ago}. Check that it arrived.', {
      ago: ago(lastHandedOver.value),
    });
  return lastDownloaded.value
    ? t(/* {ago} reads like “3 days ago”. */ 'Last backup: {ago}.', { ago: ago(lastDownloaded.value) })
    : t('No backup has been made here yet.');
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
          <ShieldCheck class="good" /> {t('The browser has promised to keep these games.')}
        </p>
      )}
      {promised.value === false && (
        <p>
          <ShieldAlert class="harm" /> {t('The browser has not promised to keep these games. Installing helps.')}
        </p>
      )}
      <p class="muted">{backupWords()}</p>
    </div>
  );
}
