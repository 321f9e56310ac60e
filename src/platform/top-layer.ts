const FOCUSABLE = 'a[href], button, input, textarea, summary, [tabindex="0"]';

/** The dialogs that are open, the top one last. */
const stack: HTMLDialogElement[] = [];

/** Tab past either end of the dialog comes round to the other. */
function keepFocusIn(dialog: HTMLDialogElement, stray: Node): void {
  const stops = [...dialog.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((stop) => stop.offsetParent);
  const before = dialog.compareDocumentPosition(stray) & Node.DOCUMENT_POSITION_PRECEDING;
  (stops.at(before ? -1 : 0) ?? dialog).focus();
}

/**
 * Shows a dialog above everything, and keeps the keyboard in it. Returns a function that closes it.
 * `showModal` makes the page inert, for which the browser styles every element again, on opening and on closing.
 * A popover leaves the page alone, so it is used wherever there is one: Safari before 17 has none.
 */
export function showOnTop(dialog: HTMLDialogElement): () => void {
  if (!dialog.showPopover) {
    dialog.showModal();
    // Closing before removal is what returns the focus to where it was.
    return () => dialog.close();
  }
  const opener = document.activeElement as HTMLElement | null;
  const listening = new AbortController();
  const { signal } = listening;
  const onFocus = ({ target }: FocusEvent): void => {
    if (stack.at(-1) === dialog && target instanceof Node && !dialog.contains(target)) keepFocusIn(dialog, target);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (stack.at(-1) !== dialog || event.key !== 'Escape' || event.isComposing || event.defaultPrevented) return;
    event.preventDefault();
    dialog.dispatchEvent(new Event('cancel', { cancelable: true }));
  };
  stack.push(dialog);
  addEventListener('focusin', onFocus, { signal });
  addEventListener('keydown', onKey, { signal });
  dialog.popover = 'manual';
  dialog.showPopover();
  dialog.open = true;
  return () => {
    const wasOnTop = stack.at(-1) === dialog;
    stack.splice(stack.indexOf(dialog), 1);
    listening.abort();
    if (wasOnTop) opener?.focus({ preventScroll: true });
  };
}
