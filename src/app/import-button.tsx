import { Upload } from 'lucide-preact';
import type { TargetedEvent, VNode } from 'preact';
import { guardTaps } from '../ui/tap-guard';
import { loadRest } from './loading';

function onPick({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
  const file = input.files?.[0];
  if (!file) return;
  const importing = loadRest().then((loaded) => loaded.importFile(file));
  guardTaps(importing);
  // Cleared, so that picking the same file again counts as a change.
  void importing.finally(() => {
    input.value = '';
  });
}

/** It has no `accept`, or iOS would grey out good files. */
export function ImportButton(): VNode {
  return (
    <label class="button button-ghost import-button">
      <Upload />
      <span class="button-words">Import</span>
      <input type="file" onChange={onPick} />
    </label>
  );
}
