import { signal } from '@preact/signals';
import { Archive } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { msg } from '../../engine/message';
import { backUpEverything } from '../../host/backup';
import { fileName } from '../../platform/share';
import { storageTrouble } from '../../storage/database';
import { Button } from '../../ui/button';
import { showError } from '../../ui/notices';
import { t } from '../../ui/translate';
import { dayOf } from '../../ui/when';
import { GAMES } from '../covers';
import { Parcel, type Way } from '../files/parcel';
import { ParcelWays } from '../files/parcel-ways';
import { forPasting } from '../files/pasting';
import { noteBackup } from './safekeeping';

const WARNING = msg('The file holds the secrets of any game that is still running. Import restores it.');

const backup = signal<{ done: number; total: number } | { parts: Parcel[] } | undefined>(undefined);
let packing: AbortController | undefined;

function putAway(): void {
  packing?.abort();
  backup.value = undefined;
}

function backupTitle(part: number, parts: number): string {
  const date = dayOf(Date.now());
  return parts > 1
    ? t(/* A file’s name. Only its first 48 letters are kept. */ 'backup {date} part {part} of {parts}', {
        date,
        part,
        parts,
      })
    : t(/* A file’s name. */ 'backup {date}', { date });
}

/** A backup counts once each of its parts has been sent. */
function partsOf(texts: readonly string[]): Parcel[] {
  const sent = new Map<number, Way>();
  return texts.map((text, index) => {
    const onSent = (way: Way): void => {
      if (sent.get(index) !== 'download') sent.set(index, way);
      if (sent.size === texts.length) noteBackup([...sent.values()].every((each) => each === 'download'));
    };
    const name = fileName(backupTitle(index + 1, texts.length), 'json');
    return new Parcel({ name, type: 'application/json', text, forPasting, warning: WARNING, onSent });
  });
}

async function backUp(): Promise<void> {
  putAway();
  packing = new AbortController();
  const stop = packing.signal;
  const show = (done: number, total: number): void => {
    stop.throwIfAborted();
    backup.value = { done, total };
  };
  show(0, 0);
  try {
    const games = GAMES.map(({ id }) => id);
    const parts = partsOf(await backUpEverything(games, show));
    stop.throwIfAborted();
    backup.value = { parts };
    // A browser lets one tap send one file.
    parts[0]?.send();
  } catch (error) {
    if (stop.aborted) return;
    putAway();
    showError(
      msg(/* {cause} is a clause, such as “this device has no room left”. */ 'No backup was made: {cause}.', {
        cause: storageTrouble(error),
      }),
    );
  }
}

export function BackUpButton(): VNode {
  return (
    <Button kind="main" icon={Archive} onPress={backUp}>
      {t('Back up everything')}
    </Button>
  );
}

/** The backup's progress, and then its ways out. */
export function BackupStrip(): VNode | null {
  useEffect(() => putAway, []);
  const now = backup.value;
  if (!now) return null;
  return (
    <section class="strip parcel-strip" aria-label={t(/* A noun. */ 'Backup')}>
      {'parts' in now ? (
        now.parts.map((part, at) => <ParcelWays key={at} parcel={part} onClose={putAway} />)
      ) : (
        <>
          <p>{now.total ? t('Packing game {done} of {total}…', now) : t('Packing the games…')}</p>
          <progress aria-label={t('Games packed')} value={now.done} max={now.total || 1} />
          <Button onPress={putAway}>{t('Cancel')}</Button>
        </>
      )}
    </section>
  );
}
