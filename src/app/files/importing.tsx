import './importing.css';
import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { isRefusal, refuse } from '../../engine/game';
import { checkSize } from '../../engine/limits';
import { type Message, msg, type Phrase, sentences } from '../../engine/message';
import { type ImportResult, importText, type PackOnOffer, type RefusedImport } from '../../host/importing';
import type { Arrival, ImportedGame } from '../../host/placing';
import type { ImportedBackup } from '../../host/restore-backup';
import { refreshShelf } from '../../host/shelf';
import { askToKeepStorage } from '../../platform/persistence';
import { decodeFile } from '../../storage/file-text';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { confirmDone, Problem, showError } from '../../ui/notices';
import { guardTaps } from '../../ui/tap-guard';
import { t, translate } from '../../ui/translate';
import { kitOf } from '../kits';
import { OfferDialog } from '../packs/offer-dialog';
import { go } from '../routes';
import { BackupReport, type Progress, RestoreProgress } from './restore-dialogs';

/** What an import left to be said or decided. */
const report = signal<ImportedBackup | RefusedImport | undefined>(undefined);
/** Several files may be picked at once, and each pack is looked at in turn. */
const packsOnOffer = signal<readonly PackOnOffer[]>([]);
const progress = signal<Progress | undefined>(undefined);

const ARRIVAL_NOTES: Partial<Record<Arrival, Message>> = {
  known: msg('That game was already here. This is it.'),
  updated: msg('That game was already here. It now has the file’s newer notes, such as its name, lines and veils.'),
  beside: msg('This device has another version of that game, so the file was opened as a copy beside it.'),
};

function open({ id, arrival, undeleted }: ImportedGame): void {
  go({ page: 'game', id });
  const note = ARRIVAL_NOTES[arrival];
  const back = undeleted && msg(/* “It” is a game. */ 'It had been deleted, and is back in the library.');
  if (note || back) confirmDone(translate(sentences(note, back)));
}

/** Shows what came of an import. Answers with the reason instead if it was refused outright. */
function show(result: ImportResult): Phrase | undefined {
  report.value = undefined;
  if (isRefusal(result) && !result.beginning && !result.anyway) return result.reason;
  if ('pack' in result) {
    packsOnOffer.value = [...packsOnOffer.peek(), result];
    return undefined;
  }
  if ('id' in result) open(result);
  else report.value = result;
  if (!isRefusal(result)) void askToKeepStorage();
  refreshShelf().catch(() => undefined);
  return undefined;
}

async function takeIn(text: string): Promise<Phrase | undefined> {
  if (progress.peek()) return msg('A backup is still being restored. Import this when it is done.');
  report.value = undefined;
  const stopping = new AbortController();
  const onProgress = (done: number, total: number): void => {
    progress.value = { done, total, stop: () => stopping.abort() };
  };
  try {
    return show(checkSize(text.length) ?? (await importText(text, kitOf, { onProgress, signal: stopping.signal })));
  } finally {
    progress.value = undefined;
  }
}

export async function importFiles(files: readonly File[]): Promise<void> {
  for (const file of files) await importFile(file);
}

export async function importLink(link: string): Promise<void> {
  const problem = await takeIn(link);
  if (problem) showError(problem);
}

async function importFile(file: File): Promise<void> {
  const text =
    checkSize(file.size) ??
    (await file.arrayBuffer().then(
      (bytes) => decodeFile(new Uint8Array(bytes)),
      () => refuse('unreadable', msg('That file cannot be read. It may be a folder, or no longer be there.')),
    ));
  const problem = isRefusal(text) ? text.reason : await takeIn(text);
  if (problem) showError(problem);
}

export function PasteDialog({ ofPack, onClose }: { ofPack?: boolean; onClose(): void }): VNode {
  const text = useSignal('');
  const problem = useSignal<Phrase | undefined>(undefined);
  const busy = useSignal(false);
  const submit = async (): Promise<void> => {
    if (busy.value) return;
    busy.value = true;
    problem.value = await takeIn(text.value).finally(() => (busy.value = false));
    if (!problem.value && !isRefusal(report.peek())) onClose();
  };
  return (
    <Dialog
      title={ofPack ? t('Paste a pack') : t('Paste a game')}
      onClose={onClose}
      actions={
        <Button kind="main" onPress={submit}>
          {t(/* “It” is a pasted game. */ 'Open it')}
        </Button>
      }
    >
      <Field
        label={ofPack ? t('The text of a pack, or its link') : t('The text of a save or a backup')}
        rows={7}
        autofocus
        value={text.value}
        onChange={(pasted) => {
          text.value = pasted;
          problem.value = undefined;
        }}
      />
      <small class="muted">{t('Paste the whole message. A greeting or a signature does no harm.')}</small>
      <Problem>{problem.value}</Problem>
    </Dialog>
  );
}

function closeReport(): void {
  report.value = undefined;
}

/** A refusal that leaves a way on. */
function Offer({ reason, beginning, anyway }: RefusedImport): VNode {
  const accept = async (): Promise<void> => {
    const result = await (beginning?.keep ?? anyway)?.();
    const problem = result && show(result);
    if (problem) showError(problem);
  };
  return (
    <Dialog
      title={beginning ? t('A damaged file') : t('A game past the limit')}
      onClose={closeReport}
      actions={
        <Button kind="main" onPress={() => guardTaps(accept())}>
          {beginning ? t('Open the beginning as a copy') : t('Open it anyway')}
        </Button>
      }
    >
      <Problem>{reason}</Problem>
      <p>
        {t('Nothing here was changed.')}{' '}
        {beginning
          ? t('{count, plural, one {# entry} other {# entries}} at its beginning can be read.', {
              count: beginning.entries,
            })
          : t(
              'If it is a game of your own, you can still open it to look at. That may be slow, and it can take no more moves.',
            )}
      </p>
    </Dialog>
  );
}

export function ImportReport(): VNode | null {
  const result = report.value;
  if (progress.value) return <RestoreProgress {...progress.value} />;
  const [offer, ...later] = packsOnOffer.value;
  if (offer) return <OfferDialog key={offer} {...offer} onClose={() => (packsOnOffer.value = later)} />;
  if (!result) return null;
  return isRefusal(result) ? <Offer {...result} /> : <BackupReport {...result} onClose={closeReport} />;
}
