/**
 * Makes the browser's Back close the top dialog. Opening one leaves a spare history entry for Back to use up.
 * Closing by a button leaves that entry in place, since `history.back()` would race with whatever comes next.
 */
const closers: (() => void)[] = [];
let onSpareEntryOf: string | undefined;

function leaveSpareEntry(): void {
  if (!history.state?.spare) history.pushState({ spare: true }, '');
  onSpareEntryOf = location.href;
}

export function watchBackButton(): void {
  if (history.state?.spare) onSpareEntryOf = location.href;
  addEventListener('popstate', () => {
    const usedUp = onSpareEntryOf === location.href && !history.state?.spare;
    onSpareEntryOf = history.state?.spare ? location.href : undefined;
    if (!usedUp) return;
    const close = closers.at(-1);
    if (!close) return history.back();
    leaveSpareEntry();
    close();
  });
}

export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  leaveSpareEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}

/** Changes the address without a reload, using up a spare entry rather than burying it. */
export function goToHash(hash: string, replace: boolean): void {
  if (replace || history.state?.spare) history.replaceState(null, '', hash);
  else history.pushState(null, '', hash);
  onSpareEntryOf = undefined;
}
