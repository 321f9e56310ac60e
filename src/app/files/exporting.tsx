import { signal } from '@preact/signals';
import { Share } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { required } from '../../engine/game';
import { type Message, msg } from '../../engine/message';
import { findLog, type GameLog } from '../../host/saver';
import { fileName } from '../../platform/share';
import { saveText } from '../../storage/save-file';
import { Button } from '../../ui/button';
import { t, translate } from '../../ui/translate';
import { Parcel } from './parcel';
import { ParcelWays } from './parcel-ways';
import { forPasting } from './pasting';

/** Every save holds the seed, so even a game without secrets gives away its luck. */
function warningFor({ row }: GameLog): Message | undefined {
  if (row.finished) return undefined;
  return row.holdsSecrets
    ? msg('This game is still running: the file holds its secrets, and the secret seed of all its luck.')
    : msg('This game is still running: the file holds the secret seed of all its luck.');
}

function parcelOf(log: GameLog): Parcel {
  return new Parcel({
    get name() {
      return fileName(translate(log.row.title), 'json');
    },
    type: 'application/json',
    // Written only when it is sent, since the menu opens far more often.
    get text() {
      return saveText({ game: log.row.game, entries: log.entries });
    },
    forPasting,
    warning: warningFor(log),
  });
}

/** The three ways out for a game, in a dialog. */
export function ExportWays({ log }: { log: GameLog }): VNode {
  return <ParcelWays parcel={useMemo(() => parcelOf(log), [log])} firstWay={t(/* A verb, on a button. */ 'Export')} />;
}

const exported = signal<Parcel | undefined>(undefined);

/** For a lone Export button on a page: takes the usual way at once, and offers all three in `ExportStrip`. */
export function exportParcel(parcel: Parcel): void {
  exported.value = parcel.send();
}

export function exportLog(log: GameLog): void {
  exportParcel(parcelOf(log));
}

function closeStrip(): void {
  exported.value = undefined;
}

/** It goes at the next tap elsewhere, since the game may then move on from the file. */
export function ExportStrip(): VNode | null {
  const strip = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const closeIfElsewhere = ({ target }: Event): unknown => strip.current?.contains(target as Node) || closeStrip();
    document.addEventListener('click', closeIfElsewhere, true);
    return () => document.removeEventListener('click', closeIfElsewhere, true);
  }, []);
  if (!exported.value) return null;
  return (
    <aside ref={strip} class="strip parcel-strip" aria-label={t('Ways to keep the file')}>
      <ParcelWays parcel={exported.value} onClose={closeStrip} />
    </aside>
  );
}

/** Exports a log as it is stored, even one that cannot be opened. */
export function ExportStored({ id }: { id: string }): VNode {
  return (
    <Button big icon={Share} onPress={async () => exportLog(required(await findLog(id), 'a game'))}>
      {t(/* A verb, on a button. */ 'Export')}
    </Button>
  );
}
