import { Upload } from 'lucide-preact';
import type { TargetedEvent, VNode } from 'preact';
import { t } from '../ui/translate';

/** It has no `accept`, or iOS would grey out good files. */
export function ImportButton({ onFiles }: { onFiles(files: readonly File[]): Promise<void> }): VNode {
  function onPick({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    // Cleared, so that picking the same file again counts as a change.
    void onFiles([...(input.files ?? [])]).finally(() => {
      input.value = '';
    });
  }
  return (
    <label class="button button-ghost import-button">
      <Upload />
      <span class="button-words">{t(/* A verb, on a button. */ 'Import')}</span>
      <input type="file" onChange={onPick} />
    </label>
  );
}
